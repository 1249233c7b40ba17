#include "python/binding/pages.h"

#include <sys/mman.h>

#include "python/binding/arrays.h"
#include "python/binding/job.h"

namespace
{
/* MADV_POPULATE_WRITE, which older headers lack and Linux refuses before 5.14. It changes no byte,
 * so it needs no turn among the calls that write the array. */
constexpr int populate_for_writing = 23;
constexpr uintptr_t stretch_bytes = 8 << 20;

/* Its threads take stretches in rising order, which is that of the downloads. */
struct Untouched {
    std::atomic<uintptr_t> next;
    uintptr_t end;
};

int populate(void *arg)
{
    Untouched &rest = *static_cast<Untouched *>(arg);
    for (uintptr_t start = 0; (start = rest.next.fetch_add(stretch_bytes)) < rest.end;) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        void *address = reinterpret_cast<void *>(start);
        if (madvise(address, std::min(stretch_bytes, rest.end - start), populate_for_writing) != 0)
            break;
    }
    return 0;
}

void populate_pages(nb::handle context, nb::handle array, int threads)
{
    const Span span = span_of(array);
    const auto page = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
    auto *rest = new Untouched{{reinterpret_cast<uintptr_t>(span.start) / page * page},
                               reinterpret_cast<uintptr_t>(span.end)};
    const nb::capsule owner(rest,
                            [](void *each) noexcept { delete static_cast<Untouched *>(each); });
    const nb::object held = nb::make_tuple(array, owner);
    for (int i = 0; i < threads; i++) {
        const nb::object job = open_job(context, {}, {}, {});
        job_of(job).held = held;
        submit_job(job_of(job), [&](dagblas_context *ctx, dagblas_request **request) {
            return dagblas_host_task(ctx, populate, rest, 0, nullptr, request);
        });
    }
}
} // namespace

void bind_pages(nb::module_ &module)
{
    module.def("populate_pages", populate_pages);
}
