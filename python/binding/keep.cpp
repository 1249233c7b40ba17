#include "python/binding/keep.h"

#include "python/binding/arrays.h"
#include "python/binding/job.h"
#include "python/binding/waiting.h"

namespace
{
int forks = 0;
bool are_keeps_closed = false;

class Keep
{
  public:
    /* `shown` is the array as the program knows it, or None if the program has not seen it. Such an
     * array is discarded with the last reference to its keep. */
    Keep(nb::handle context, nb::handle array, int64_t tile, nb::handle shown)
        : context_(nb::borrow(context)), array_(nb::borrow(array)), region_(region_of(array)),
          is_scratch_(shown.is_none())
    {
        dagblas_context *ctx = handle_of(context);
        prepare_to_submit();
        dagblas_status status = DAGBLAS_SUCCESS;
        without_gil([&] { status = dagblas_keep(ctx, region_, tile); });
        check(status);
        if (!is_scratch_) {
            lend(shown, nullptr, loans_);
            count_open_writes(+1);
        }
    }

    Keep(const Keep &) = delete;

    ~Keep()
    {
        if (is_over_)
            return;
        const nb::error_scope earlier_error;
        try {
            if (!are_keeps_closed) {
                end(is_scratch_ ? dagblas_discard : dagblas_drop, {}, {});
                return;
            }
        } catch (const std::exception &) { /* there is nobody to tell */
        }
        /* The library still has both. */
        array_.release();
        context_.release();
    }

    bool is_lost() const
    {
        return forks_then_ != forks;
    }

    bool is_over() const
    {
        return is_over_;
    }

    /* Once it is over, this gives a job that follows the drop. */
    nb::object drop(nb::handle sources, nb::handle lent)
    {
        return end(dagblas_drop, sources, lent);
    }

    /* The job's error may lead back here, through its traceback and a future. */
    static int visit_job(PyObject *self, visitproc visit, void *arg)
    {
        Py_VISIT(Py_TYPE(self));
        if (nb::inst_ready(self))
            Py_VISIT(nb::inst_ptr<Keep>(self)->last_job_.ptr());
        return 0;
    }

  private:
    using Ending = dagblas_status(dagblas_context *, dagblas_region, dagblas_request **);

    /* Neither ending waits, so the GIL stays, and no other thread sees a keep half ended. */
    nb::object end(Ending *ending, nb::handle sources, nb::handle lent)
    {
        nb::object self = open_job(context_, sources, lent, is_scratch_ ? nb::handle() : lent);
        Job &job = job_of(self);
        job.held = array_;
        if (is_over_) {
            job.sources.push_back(last_job_);
            job.state = Job::COMPLETE;
            return self;
        }
        if (is_lost()) {
            job.status = ending == dagblas_drop ? DAGBLAS_START_FAILED : DAGBLAS_SUCCESS;
            job.message = lost_in_fork;
            job.state = Job::COMPLETE;
        } else {
            start_job(job, ending(handle_of(context_), region_, &job.request));
        }
        is_over_ = true;
        last_job_ = self;
        for (const Loan &loan : loans_)
            take_back(loan);
        count_open_writes(is_scratch_ ? 0 : -1);
        return self;
    }

    nb::object context_, array_, last_job_;
    dagblas_region region_;
    std::vector<Loan> loans_;
    bool is_scratch_, is_over_ = false;
    int forks_then_ = forks;
};
} // namespace

void close_keeps()
{
    are_keeps_closed = true;
}

void lose_keeps_after_fork()
{
    forks++;
}

void bind_keep(nb::module_ &module)
{
    using nb::arg;
    static PyType_Slot slots[] = {{Py_tp_traverse, reinterpret_cast<void *>(Keep::visit_job)}, {}};
    nb::class_<Keep>(module, "Keep", nb::type_slots(slots))
        .def(nb::init<nb::handle, nb::handle, int64_t, nb::handle>(), arg(), arg(), arg(),
             arg().none())
        .def("is_lost", &Keep::is_lost)
        .def("is_over", &Keep::is_over)
        .def("drop", &Keep::drop);
}
