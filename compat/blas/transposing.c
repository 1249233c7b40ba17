#include "compat/blas/transposing.h"

#include "common/clock.h"
#include "common/parallel.h"
#include "compat/blas/runtime_library.h"

enum { MOST_SHARES = 16, SHORTEST_SHARE = 512, SHORTEST_COPY = 4 * SHORTEST_SHARE };
enum { LINE = 64, PAGE = 4096 };
enum { EMPTY, OFFERED, TAKEN };

/* Copies are in a row if no more than a gap lies between them. Helpers start once a row has lasted
 * about as long as starting them does. They never sleep, and end when the row has. */
static const double gap_seconds = 50e-6, worth_helpers_seconds = 2e-3, idle_seconds = 1e-3;

typedef struct copy {
    const char *from;
    char *to;
    int64_t length, from_step, to_step; /* the steps are in bytes */
    int element_bytes;
} copy;

/* A share that no helper has taken is the caller's, who so never waits for one to get a core. */
static struct seat {
    _Alignas(LINE) atomic_int state;
    atomic_bool has_helper;
    copy share;
} seats[MOST_SHARES];

/* The rest belongs to the thread that has set this. */
static atomic_flag is_in_use = ATOMIC_FLAG_INIT;
static double row_start, row_end;
static int shares_in_row; /* 0 until the row is worth it */

static inline void copy_elements(copy job, size_t bytes)
{
    for (int64_t i = 0; i < job.length; i++)
        memcpy(job.to + i * job.to_step, job.from + i * job.from_step, bytes);
}

/* With a constant size, memcpy is one move. */
static void perform(copy job)
{
    if (job.element_bytes == 4)
        copy_elements(job, 4);
    else if (job.element_bytes == 8)
        copy_elements(job, 8);
    else
        copy_elements(job, 16);
}

static bool take(struct seat *seat)
{
    if (seat->state != OFFERED ||
        !atomic_compare_exchange_strong(&seat->state, &(int){OFFERED}, TAKEN))
        return false;
    perform(seat->share);
    seat->state = EMPTY;
    return true;
}

static double spin(double since)
{
    const double waited = dgb_now() - since;
    if (waited > gap_seconds)
        sched_yield();
    return waited;
}

static void *help(void *arg)
{
    struct seat *seat = arg;
    for (double last = dgb_now(); spin(last) < idle_seconds;)
        if (take(seat))
            last = dgb_now();
    seat->has_helper = false;
    return NULL;
}

static bool staff(struct seat *seat)
{
    if (seat->has_helper)
        return true;
    seat->has_helper = true;
    pthread_t thread;
    if (dgb_thread_start(&thread, "dagblas-copy", NULL, help, seat))
        return pthread_detach(thread) == 0;
    seat->has_helper = false;
    return false;
}

/* Each helper gets the same rows every time, whose pages it then knows. */
static void perform_in_shares(copy job, int count)
{
    for (int i = 0; i < count; i++) {
        const int64_t first = job.length * i / count;
        seats[i].share = job;
        seats[i].share.from += first * job.from_step;
        seats[i].share.to += first * job.to_step;
        seats[i].share.length = job.length * (i + 1) / count - first;
        seats[i].state = OFFERED;
    }
    for (int i = 0; i < count; i++)
        take(&seats[i]);
    const double start = dgb_now();
    for (int i = 0; i < count; i++)
        while (seats[i].state != EMPTY)
            spin(start);
}

/* Half of the cores are left, since a helper that loses its core holds up all. */
static int count_shares(int64_t length)
{
    cpu_set_t cores;
    const int most = sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores) / 2;
    int count = 1;
    while (count < most && count < MOST_SHARES && count < length / SHORTEST_SHARE)
        count++;
    return count;
}

static void perform_in_row(copy job)
{
    const double start = dgb_now();
    if (start - row_end > gap_seconds)
        row_start = start, shares_in_row = 0;
    if (shares_in_row == 0 && start - row_start > worth_helpers_seconds)
        shares_in_row = count_shares(job.length);
    for (int i = 1; i < shares_in_row; i++)
        if (!staff(&seats[i]))
            shares_in_row = i;
    perform_in_shares(job, shares_in_row > 0 ? shares_in_row : 1);
    row_end = dgb_now();
}

static bool overlaps(copy job)
{
    const uintptr_t from = (uintptr_t)job.from, to = (uintptr_t)job.to;
    return from < to + (uintptr_t)(job.length * job.to_step) &&
           to < from + (uintptr_t)(job.length * job.from_step);
}

void dgb_blas_share_copy(dgb_blas_call *call, const void *x, void *y)
{
    if (call->outcome != DGB_BELOW_LEVEL_3 || call->n < SHORTEST_COPY || call->incx < 1 ||
        call->incy < 1 || !dgb_blas_fits_in_int(call) || !dgb_runtime_has_gpu())
        return;
    const int bytes = dgb_element_bytes(call->type);
    const copy job = {x, y, call->n, call->incx * bytes, call->incy * bytes, bytes};
    if (job.from_step + job.to_step < PAGE || overlaps(job) || atomic_flag_test_and_set(&is_in_use))
        return;
    perform_in_row(job);
    atomic_flag_clear(&is_in_use);
    call->outcome = DGB_SHARED_COPY;
    call->is_settled = true;
}
