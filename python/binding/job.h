/* A job is one call of the library, with all that must live until it completes. The list of pending
 * jobs holds it, whatever becomes of its future. All of this needs the GIL. */
#ifndef DGB_PYTHON_BINDING_JOB_H
#define DGB_PYTHON_BINDING_JOB_H

#include <atomic>
#include <string>

#include "python/binding/context.h"
#include "python/binding/errors.h"
#include "python/binding/loans.h"

/* What the elements of an array must be once the call is complete; else it is a LinAlgError. */
struct Requirement {
    nb::object array;
    bool wants_zeros;
    std::string complaint;
};

struct Job {
    enum State {
        BUSY,     /* a thread is using the request, or finishing the job, without the GIL */
        RUNNING,  /* the request is ours to test */
        WATCHED,  /* the library will call back, and set has_arrived */
        COMPLETE, /* the call is, but its sources may not be */
        DONE
    };

    PyObject *self = nullptr;
    nb::object context;
    State state = BUSY;
    std::list<nb::object>::iterator place; /* among the pending */

    dagblas_request *request = nullptr;
    std::atomic<bool> has_arrived{false};
    dagblas_status status = DAGBLAS_SUCCESS;
    std::string message;

    std::vector<nb::object>
        sources; /* the jobs whose results it uses, and whose errors it shares */
    size_t sources_done = 0;
    std::vector<Loan> loans;
    std::vector<nb::object> written; /* arrays that the program can see */
    nb::object held;                 /* a host task's function, or an array that is not lent */
    Requirement requirement;

    nb::object error;
    bool has_inherited_error = false, has_sought_culprits = false;

    std::vector<nb::object> listeners;  /* to be called once it is done */
    std::vector<nb::object> dependents; /* jobs that someone listens to, and that wait for this */
};

inline Job &job_of(nb::handle object)
{
    return *nb::inst_ptr<Job>(object);
}

/* A new pending job, BUSY. Each list may be a null handle. */
nb::object open_job(nb::handle context, nb::handle sources, nb::handle lent, nb::handle written);
/* Takes what the submission returned. If that is an error, it ends the job and raises. */
void start_job(Job &job, dagblas_status status);

/* Makes a job of the call that `submit(ctx, job)` makes without the GIL. */
template <typename Submit> void submit_job(Job &job, Submit submit)
{
    dagblas_context *ctx = handle_of(job.context);
    dagblas_status status = DAGBLAS_SUCCESS;
    without_gil([&] { status = submit(ctx, &job.request); });
    start_job(job, status);
}

/* Needs no GIL. */
void record_status(Job &job, dagblas_status status);

/* Finishes the job if it can be, and other complete jobs that hold its arrays. Returns the job that
 * is in the way, which may be this one, or a null object. */
nb::object settle(Job &job);
/* Looks at the oldest pending jobs, and at that many others in turn. */
void settle_some(size_t others);
bool any_job_is_pending();

/* Counts a keep as a write to the program's memory that is not over. */
void count_open_writes(int change);

void fail_jobs_after_fork();

void bind_job(nb::module_ &module);

#endif
