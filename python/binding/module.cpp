/* dagblas._core. python/dagblas/_core.pyi describes what it offers. */
#include "python/binding/arrays.h"
#include "python/binding/host_task.h"
#include "python/binding/keep.h"
#include "python/binding/notices.h"
#include "python/binding/pages.h"
#include "python/binding/routines.h"
#include "python/binding/unreported.h"
#include "python/binding/waiting.h"

NB_MODULE(_core, module)
{
    /* Calls that are in flight at exit keep their objects on purpose. */
    nb::set_leak_warnings(false);
    for (const auto bind :
         {bind_errors, bind_arrays, bind_loans, bind_context, bind_unreported, bind_job,
          bind_waiting, bind_host_task, bind_keep, bind_pages, bind_routines})
        bind(module);

    module.def("close", [] {
        close_keeps();
        close_host_tasks();
    });
    module.def("after_fork", [] {
        renew_notices_after_fork();
        forget_steward_after_fork();
        forget_host_tasks_after_fork();
        lose_keeps_after_fork();
        fail_jobs_after_fork();
    });
}
