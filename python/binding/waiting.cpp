#include "python/binding/waiting.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

#include "python/binding/host_task.h"
#include "python/binding/notices.h"

namespace
{
/* Between two looks at signals, and between two rounds of the steward. */
constexpr double slice_seconds = 0.05;

bool has_steward = false;
nb::handle start_steward;
unsigned submissions = 0;

double now()
{
    using namespace std::chrono;
    return duration<double>(steady_clock::now().time_since_epoch()).count();
}

/* The library's own wait drives the device, which is quickest. If the call takes longer than that,
 * a callback lets any number of threads sleep. */
void wait_in_library(Job &job, double seconds)
{
    bool done = false;
    dagblas_status status = DAGBLAS_SUCCESS;
    job.state = Job::BUSY;
    without_gil([&] { status = dagblas_wait_for(&job.request, seconds, &done); });
    job.state = done ? Job::COMPLETE : Job::RUNNING;
    if (!job.listeners.empty() || !job.dependents.empty())
        ask_steward_about(job);
    if (done) {
        record_status(job, status);
    } else {
        check(status);
        watch(job);
    }
}

void wait_a_slice(Job &job, double seconds)
{
    if (is_in_host_task())
        fail(DAGBLAS_WOULD_BLOCK, "a host task cannot wait for a future; pass it in `reads`");
    if (job.state == Job::RUNNING)
        wait_in_library(job, seconds);
    else if (job.state == Job::WATCHED)
        await_arrival(job, seconds);
    else if (job.state == Job::BUSY)
        without_gil([] { std::this_thread::sleep_for(std::chrono::microseconds(200)); });
}

bool wait_until_done(Job &job, nb::handle timeout)
{
    const double deadline = timeout.is_none() ? INFINITY : now() + double(nb::float_(timeout));
    for (bool is_first = true;; is_first = false) {
        const nb::object in_the_way = settle(job);
        if (!in_the_way)
            return true;
        if (!is_first && PyErr_CheckSignals() != 0)
            throw nb::python_error();
        const double left = deadline - now();
        if (!(left > 0))
            return false;
        wait_a_slice(job_of(in_the_way), std::min(left, slice_seconds));
    }
}

/* Sees to it that the steward hears of the job's next step. Of a BUSY job, its thread tells. */
void pursue(Job &job)
{
    const nb::object in_the_way = settle(job);
    if (!in_the_way)
        return;
    Job &first = job_of(in_the_way);
    if (&first != &job)
        first.dependents.push_back(nb::borrow(job.self));
    if (first.state == Job::RUNNING)
        watch(first);
    else if (first.state >= Job::COMPLETE) /* another thread has moved it on meanwhile */
        ask_steward_about(job);
}

bool add_listener(Job &job, nb::handle listener)
{
    if (!settle(job) || job.state == Job::DONE)
        return false;
    job.listeners.push_back(nb::borrow(listener));
    pursue(job);
    return true;
}

void remove_listener(Job &job, nb::handle listener)
{
    auto &all = job.listeners;
    all.erase(std::remove_if(all.begin(), all.end(),
                             [&](const nb::object &each) { return each.is(listener); }),
              all.end());
}

/* It stays awake for a slice after the last submission, so that a loop need not wake it. */
nb::object next_listeners()
{
    constexpr size_t jobs_in_a_round = 1000;
    for (unsigned seen = submissions - 1;;) {
        const bool is_idle =
            std::exchange(seen, submissions) == submissions && !any_job_is_pending();
        const Notices notices = await_notices(is_idle ? 0 : slice_seconds);
        for (const nb::object &job : notices.jobs)
            pursue(job_of(job));
        settle_some(notices.jobs.empty() ? jobs_in_a_round : 1);
        nb::list due;
        for (const nb::object &listener : notices.listeners)
            due.append(listener);
        if (notices.is_last || due.size() > 0)
            return nb::make_tuple(due, notices.is_last);
    }
}
} // namespace

void prepare_to_submit()
{
    constexpr unsigned submissions_between_looks = 16;
    if (!std::exchange(has_steward, true))
        start_steward();
    if (++submissions % submissions_between_looks == 0)
        settle_some(0);
}

void forget_steward_after_fork()
{
    has_steward = false;
}

void bind_waiting(nb::module_ &module)
{
    module.def("wait", wait_until_done, nb::arg(), nb::arg().none());
    module.def("add_listener", add_listener);
    module.def("remove_listener", remove_listener);
    module.def("next_listeners", next_listeners);
    module.def("dismiss_steward", dismiss_steward);
    module.def("set_steward_starter", [](nb::object start) { start_steward = start.release(); });
    module.def("ensure_steward", prepare_to_submit);
}
