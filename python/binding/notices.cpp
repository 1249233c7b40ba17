#include "python/binding/notices.h"

#include <condition_variable>
#include <mutex>
#include <utility>

namespace
{
struct Board {
    /* Under the mutex. */
    std::mutex mutex;
    std::condition_variable for_steward, for_waiters;
    std::vector<PyObject *> arrived; /* each with the reference that watch took */
    bool is_rung = false;

    /* Under the GIL. */
    Notices notices;
    bool steward_is_idle = false;
};

/* Never destroyed, since the library may call back while the process exits. */
Board *board = new Board;

void ring()
{
    const std::lock_guard lock(board->mutex);
    board->is_rung = true;
    board->for_steward.notify_one();
}

void arrive(dagblas_status status, void *arg)
{
    Job &job = *static_cast<Job *>(arg);
    record_status(job, status);
    const std::lock_guard lock(board->mutex);
    board->arrived.push_back(job.self);
    job.has_arrived = true;
    board->is_rung = true;
    board->for_steward.notify_one();
    board->for_waiters.notify_all();
}
} // namespace

void watch(Job &job)
{
    check(dagblas_on_complete(&job.request, arrive, &job));
    Py_INCREF(job.self);
    job.state = Job::WATCHED;
}

void announce_work()
{
    if (std::exchange(board->steward_is_idle, false))
        ring();
}

void announce_done(Job &job)
{
    if (job.listeners.empty() && job.dependents.empty())
        return;
    for (nb::object &listener : std::exchange(job.listeners, {}))
        board->notices.listeners.push_back(std::move(listener));
    for (nb::object &dependent : std::exchange(job.dependents, {}))
        board->notices.jobs.push_back(std::move(dependent));
    ring();
}

void ask_steward_about(Job &job)
{
    board->notices.jobs.push_back(nb::borrow(job.self));
    ring();
}

Notices await_notices(double seconds)
{
    std::vector<PyObject *> arrived;
    board->steward_is_idle = seconds == 0;
    without_gil([&] {
        std::unique_lock lock(board->mutex);
        const auto is_rung = [] { return board->is_rung; };
        if (seconds == 0)
            board->for_steward.wait(lock, is_rung);
        else
            board->for_steward.wait_for(lock, std::chrono::duration<double>(seconds), is_rung);
        board->is_rung = false;
        arrived.swap(board->arrived);
    });
    board->steward_is_idle = false;
    Notices notices = std::exchange(board->notices, {});
    for (PyObject *job : arrived)
        notices.jobs.push_back(nb::steal(job));
    return notices;
}

void dismiss_steward()
{
    board->notices.is_last = true;
    ring();
}

void await_arrival(Job &job, double seconds)
{
    without_gil([&] {
        std::unique_lock lock(board->mutex);
        board->for_waiters.wait_for(lock, std::chrono::duration<double>(seconds),
                                    [&] { return job.has_arrived.load(); });
    });
}

/* A thread that the child lacks may hold the old mutex. */
void renew_notices_after_fork()
{
    board = new Board;
}
