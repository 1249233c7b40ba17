#include "python/binding/job.h"

#include <utility>

#include "python/binding/arrays.h"
#include "python/binding/notices.h"
#include "python/binding/unreported.h"

/* Dropping a reference may run any Python code, which may use these lists or pass the GIL on. So no
 * iterator is held across that, and references are dropped last. */
namespace
{
/* Never destroyed: calls that are in flight at exit still use their arrays. */
auto &pending = *new std::list<nb::object>;
auto next_in_turn = pending.end();
int64_t open_writes = 0;

using Objects = std::vector<nb::object>;

bool is_complete(Job &job)
{
    if (job.state == Job::RUNNING) {
        bool done = false;
        const dagblas_status status = dagblas_test(&job.request, &done);
        if (done) {
            record_status(job, status);
            job.state = Job::COMPLETE;
        }
    } else if (job.state == Job::WATCHED && job.has_arrived) {
        job.state = Job::COMPLETE;
    }
    return job.state >= Job::COMPLETE;
}

bool is_met(const Requirement &requirement)
{
    return !requirement.array ||
           count_nonzero(requirement.array) ==
               (requirement.wants_zeros ? 0 : count_elements(requirement.array));
}

/* A call may have failed for an earlier one that wrote one of its arrays, with no future between
 * them. That one then becomes a source, so that both give the error that says what went wrong. */
void find_culprits(Job &job)
{
    for (const Loan &loan : job.loans) {
        const Borrowers *borrowers = loan.is_base ? nullptr : borrowers_of(owner_of(loan.array));
        if (!borrowers)
            continue;
        const auto is_spoiled = [span = span_of(loan.array)](const nb::object &written) {
            return span.overlaps(span_of(written));
        };
        for (Job *earlier : *borrowers) {
            if (earlier == &job)
                break;
            if (std::any_of(earlier->written.begin(), earlier->written.end(), is_spoiled) &&
                is_complete(*earlier))
                job.sources.push_back(nb::borrow(earlier->self));
        }
    }
}

void find_error(Job &job)
{
    for (const nb::object &source : job.sources)
        if (job_of(source).error) {
            job.error = job_of(source).error;
            job.has_inherited_error = true;
            break;
        }
    if (!job.error && job.status != DAGBLAS_SUCCESS) {
        job.error = error_in(job.loans);
        job.has_inherited_error = job.error.is_valid();
    }
    if (!job.error && job.status != DAGBLAS_SUCCESS)
        job.error = exception_for(job.status, job.message.c_str());
    if (!job.error && !is_met(job.requirement))
        job.error = exception_for(DAGBLAS_SINGULAR, job.requirement.complaint.c_str());
    if (job.error)
        note_error(job.context, job.error, !job.has_inherited_error, job.written);
}

/* Moves the arrays that were lent to `returned`, and its other references to `released`. */
void retire(Job &job, Objects &returned, Objects &released)
{
    job.state = Job::DONE;
    open_writes -= !job.written.empty();
    for (Loan &loan : job.loans) {
        take_back(loan);
        returned.push_back(std::move(loan.array));
    }
    job.loans = std::vector<Loan>();
    for (Objects *objects : {&job.sources, &job.written}) {
        std::move(objects->begin(), objects->end(), std::back_inserter(released));
        *objects = Objects();
    }
    for (nb::object *object : {&job.held, &job.requirement.array, &*job.place})
        if (*object)
            released.push_back(std::move(*object));
    if (next_in_turn == job.place)
        ++next_in_turn;
    pending.erase(job.place);
    announce_done(job);
}

/* Depth first without recursion, since a chain may be of any length. */
nb::object finish_with_sources(Job &last, Objects &returned, Objects &released)
{
    if (!is_complete(last))
        return nb::borrow(last.self);
    for (Objects path = {nb::borrow(last.self)}; !path.empty();) {
        Job &job = job_of(path.back());
        if (!is_complete(job))
            return path.back();
        if (job.status != DAGBLAS_SUCCESS && !std::exchange(job.has_sought_culprits, true))
            find_culprits(job);
        if (job.state == Job::COMPLETE && job.sources_done < job.sources.size()) {
            const nb::object &source = job.sources[job.sources_done];
            if (job_of(source).state == Job::DONE)
                job.sources_done++;
            else
                path.push_back(source);
            continue;
        }
        if (job.state == Job::COMPLETE) {
            job.state = Job::BUSY;
            try {
                find_error(job);
            } catch (...) {
                job.state = Job::COMPLETE;
                throw;
            }
            retire(job, returned, released);
        }
        released.push_back(std::move(path.back()));
        path.pop_back();
    }
    return {};
}

/* After a wait for the last call of a chain, the arrays of the earlier ones must be writable too.
 * An array that an unfinished job has stays read-only anyway, so the search can soon stop. */
void finish_borrowers(nb::handle array, Objects &returned, Objects &released)
{
    constexpr ptrdiff_t most_unfinished = 4;
    for (ptrdiff_t unfinished = 0; unfinished < most_unfinished;) {
        const Borrowers *borrowers = borrowers_of(array);
        if (!borrowers || static_cast<ptrdiff_t>(borrowers->size()) <= unfinished)
            return;
        Job &job = **std::next(borrowers->begin(), unfinished);
        unfinished += finish_with_sources(job, returned, released).is_valid();
    }
}

nb::list pending_jobs(nb::handle context)
{
    nb::list jobs;
    for (const nb::object &job : pending)
        if (context.is_none() || job_of(job).context.is(context))
            jobs.append(job);
    return jobs;
}

nb::object join(nb::handle context, nb::handle sources)
{
    nb::object job = open_job(context, sources, {}, {});
    job_of(job).state = Job::COMPLETE;
    return job;
}

nb::object require(nb::handle context, nb::handle sources, nb::handle array, bool wants_zeros,
                   const char *complaint)
{
    (void)span_of(array);
    nb::object job = open_job(context, sources, {}, {});
    job_of(job).requirement = {nb::borrow(array), wants_zeros, complaint};
    job_of(job).state = Job::COMPLETE;
    return job;
}

nb::object report_error(Job &job)
{
    if (!job.error)
        return nb::none();
    mark_reported(job.error);
    return job.error;
}

/* The traceback of an error leads back to the future, and so to the job. */
int visit_error(PyObject *self, visitproc visit, void *arg)
{
    Py_VISIT(Py_TYPE(self));
    if (nb::inst_ready(self))
        Py_VISIT(job_of(self).error.ptr());
    return 0;
}
} // namespace

nb::object open_job(nb::handle context, nb::handle sources, nb::handle lent, nb::handle written)
{
    (void)handle_of(context);
    nb::object self = nb::inst_alloc(nb::type<Job>());
    Job &job = *new (nb::inst_ptr<Job>(self)) Job;
    nb::inst_mark_ready(self);
    job.self = self.ptr();
    job.context = nb::borrow(context);
    if (sources)
        for (const nb::handle source : sources)
            job.sources.push_back(nb::borrow(nb::cast<Job &>(source).self));
    if (written)
        for (const nb::handle array : written)
            job.written.push_back(nb::borrow(array));
    job.place = pending.insert(pending.end(), self);
    open_writes += !job.written.empty();
    try {
        if (lent) {
            job.loans.reserve(2 * nb::len(lent));
            for (const nb::handle array : lent)
                if (!array.is_none())
                    lend(array, &job, job.loans);
            job.error = error_in(job.loans);
            job.has_inherited_error = job.error.is_valid();
        }
    } catch (...) {
        Objects released;
        retire(job, released, released);
        throw;
    }
    announce_work();
    return self;
}

void start_job(Job &job, dagblas_status status)
{
    if (status == DAGBLAS_SUCCESS) {
        job.state = Job::RUNNING;
        return;
    }
    record_status(job, status);
    Objects released;
    retire(job, released, released);
    fail(status, job.message.c_str());
}

void record_status(Job &job, dagblas_status status)
{
    job.status = status;
    if (status != DAGBLAS_SUCCESS)
        job.message = dagblas_last_error();
}

nb::object settle(Job &job)
{
    if (job.state == Job::DONE)
        return {};
    Objects returned, released;
    returned.reserve(job.loans.size());
    nb::object in_the_way = finish_with_sources(job, returned, released);
    for (size_t i = 0; i < returned.size(); i++)
        finish_borrowers(returned[i].ptr(), returned, released);
    return in_the_way;
}

void settle_some(size_t others)
{
    for (size_t left = pending.size(); left > 0 && !pending.empty(); left--)
        if (const nb::object oldest = pending.front(); settle(job_of(oldest)))
            break;
    for (others = std::min(others, pending.size()); others > 0 && !pending.empty(); others--) {
        if (next_in_turn == pending.end())
            next_in_turn = pending.begin();
        const nb::object job = *next_in_turn++;
        settle(job_of(job));
    }
}

bool any_job_is_pending()
{
    return !pending.empty();
}

void count_open_writes(int change)
{
    open_writes += change;
}

/* The library fails the requests. It is the jobs in the hands of other threads that need help. */
void fail_jobs_after_fork()
{
    auto &unheard = *new Objects; /* the parent's to call; dropping them here would run its code */
    for (const nb::object &object : pending) {
        Job &job = job_of(object);
        std::move(job.listeners.begin(), job.listeners.end(), std::back_inserter(unheard));
        job.listeners.clear();
        if (job.state == Job::BUSY || (job.state == Job::WATCHED && !job.has_arrived)) {
            job.state = Job::COMPLETE;
            job.status = DAGBLAS_START_FAILED;
            new (&job.message) std::string(lost_in_fork); /* the old one may be half written */
        }
    }
}

void bind_job(nb::module_ &module)
{
    static PyType_Slot slots[] = {{Py_tp_traverse, reinterpret_cast<void *>(visit_error)}, {}};
    nb::class_<Job>(module, "Job", nb::type_slots(slots))
        .def("is_done", [](Job &job) { return !settle(job); })
        .def("has_failed", [](Job &job) { return job.error.is_valid(); })
        .def("report_error", report_error);
    module.def("join", join);
    module.def("require", require);
    module.def("pending_jobs", pending_jobs, nb::arg().none());
    module.def("has_open_writes", [] { return open_writes > 0; });
}
