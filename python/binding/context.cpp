#include "python/binding/context.h"

#include <vector>

#include "python/binding/errors.h"

namespace
{
/* Those whose last reference went in a host task, where the library cannot destroy them. */
auto &undestroyed = *new std::vector<dagblas_context *>;

/* Jobs and keeps hold a reference, so the last one goes when there is nothing to wait for. */
struct Context {
    dagblas_context *handle = nullptr;

    Context()
    {
        check(dagblas_context_create(&handle));
    }
    Context(const Context &) = delete;
    ~Context()
    {
        undestroyed.push_back(handle);
        while (!undestroyed.empty() &&
               dagblas_context_destroy(undestroyed.back()) != DAGBLAS_WOULD_BLOCK)
            undestroyed.pop_back();
    }
};

/* For calls that may start the runtime, which takes long. */
template <typename Call> void check_without_gil(Call call)
{
    dagblas_status status = DAGBLAS_SUCCESS;
    without_gil([&] { status = call(); });
    check(status);
}

nb::list workers()
{
    int count = 0;
    check_without_gil([&] { return dagblas_worker_count(&count); });
    nb::list rows;
    for (int i = 0; i < count; i++) {
        dagblas_worker_info info;
        check(dagblas_worker_query(i, &info));
        rows.append(nb::make_tuple(nb::str(info.name), nb::str(info.device), info.cores,
                                   info.memory_bytes, info.tasks, info.bytes_in, info.bytes_out,
                                   info.copies_in, info.copies_out));
    }
    return rows;
}

double gemm_rate(int worker, int type)
{
    dagblas_rates rates;
    check_without_gil(
        [&] { return dagblas_worker_rates(worker, static_cast<dagblas_type>(type), &rates); });
    return rates.gemm;
}
} // namespace

dagblas_context *handle_of(nb::handle context)
{
    if (!nb::isinstance<Context>(context))
        throw nb::type_error("expected a context");
    return nb::inst_ptr<Context>(context)->handle;
}

void bind_context(nb::module_ &module)
{
    nb::class_<Context>(module, "Context")
        .def(nb::init<>())
        .def("set_tile", [](Context &self,
                            int64_t tile) { check(dagblas_context_set_tile(self.handle, tile)); })
        .def("set_priority",
             [](Context &self, int priority) {
                 check(dagblas_context_set_priority(self.handle, priority));
             })
        .def("set_math_mode",
             [](Context &self, int mode) {
                 check(dagblas_context_set_math_mode(self.handle,
                                                     static_cast<dagblas_math_mode>(mode)));
             })
        .def("set_workers", [](Context &self, const char *names) {
            check_without_gil([&] { return dagblas_context_set_workers(self.handle, names); });
        });
    module.def("workers", workers);
    module.def("gemm_rate", gemm_rate);
    module.def("version", dagblas_version);
}
