#include "python/binding/host_task.h"

#include <thread>

#include "python/binding/arrays.h"
#include "python/binding/job.h"
#include "python/binding/waiting.h"

namespace
{
std::atomic<bool> are_tasks_closed{false};
std::atomic<int> running_tasks{0};
thread_local bool is_running_task = false;

int call_function(Job &job)
{
    const PyGILState_STATE state = PyGILState_Ensure();
    is_running_task = true;
    bool has_failed = false;
    try {
        job.held();
    } catch (const nb::python_error &error) {
        has_failed = true;
        if (!job.error)
            job.error = nb::borrow(error.value());
    }
    is_running_task = false;
    PyGILState_Release(state);
    return has_failed;
}

int run_task(void *job)
{
    running_tasks++;
    const int outcome = are_tasks_closed ? -1 : call_function(*static_cast<Job *>(job));
    running_tasks--;
    return outcome;
}

int do_nothing(void *)
{
    return 0;
}

/* With None for a function, it only brings the arrays home, and needs no GIL for that. */
nb::object host_task(nb::handle context, nb::handle sources, nb::handle lent, nb::handle written,
                     nb::handle function, nb::handle reads, nb::handle writes)
{
    std::vector<dagblas_access> accesses;
    for (const nb::handle array : reads)
        accesses.push_back({region_of(array), DAGBLAS_READ});
    for (const nb::handle array : writes)
        accesses.push_back({region_of(array), DAGBLAS_READ_WRITE});
    prepare_to_submit();
    nb::object self = open_job(context, sources, lent, written);
    Job &job = job_of(self);
    job.held = nb::borrow(function);
    const auto run = function.is_none() ? do_nothing : run_task;
    submit_job(job, [&](dagblas_context *ctx, dagblas_request **request) {
        return dagblas_host_task(ctx, run, &job, static_cast<int>(accesses.size()), accesses.data(),
                                 request);
    });
    return self;
}
} // namespace

bool is_in_host_task()
{
    return is_running_task;
}

void close_host_tasks()
{
    are_tasks_closed = true;
    without_gil([] {
        while (running_tasks > 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    });
}

void forget_host_tasks_after_fork()
{
    running_tasks = 0;
    is_running_task = false;
}

void bind_host_task(nb::module_ &module)
{
    using nb::arg;
    module.def("host_task", host_task, arg(), arg(), arg(), arg(), arg().none(), arg(), arg());
    module.def("is_in_host_task", is_in_host_task);
}
