#include "mpi/api/polling.h"

#include <starpu_mpi.h>
#include <stdatomic.h>

#include "mpi/api/lifetime.h"
#include "mpi/nap.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static int messages[DGB_MPI_MESSAGE_STAGES];
static double last_change;
static bool is_ticking;

static char tick_bytes[2];
static starpu_data_handle_t tick_out, tick_in;
static atomic_int tick_ends_left;

void dgb_polling_open(void)
{
    starpu_variable_data_register(&tick_out, STARPU_MAIN_RAM, (uintptr_t)&tick_bytes[0], 1);
    starpu_variable_data_register(&tick_in, STARPU_MAIN_RAM, (uintptr_t)&tick_bytes[1], 1);
    starpu_data_set_sequential_consistency_flag(tick_out, 0);
    starpu_data_set_sequential_consistency_flag(tick_in, 0);
}

void dgb_polling_close(void)
{
    pthread_mutex_lock(&lock);
    while (is_ticking)
        pthread_cond_wait(&changed, &lock);
    pthread_mutex_unlock(&lock);
    starpu_data_unregister_no_coherency(tick_out);
    starpu_data_unregister_no_coherency(tick_in);
}

/* Returns whether any message is still posted. */
static bool nap_if_idle(void)
{
    pthread_mutex_lock(&lock);
    if (messages[DGB_POSTED] > 0 && messages[DGB_MOVING] == 0)
        dgb_nap(&changed, &lock, last_change);
    const bool goes_on = is_ticking = messages[DGB_POSTED] > 0;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
    return goes_on;
}

static void tick(void);

static void tick_end_done(void *unused)
{
    (void)unused;
    if (--tick_ends_left == 0 && nap_if_idle())
        tick();
}

static void tick(void)
{
    tick_ends_left = 2;
    starpu_mpi_irecv_detached(tick_in, dgb_ranks.mine, 0, dgb_ranks.tiles, tick_end_done, NULL);
    starpu_mpi_isend_detached(tick_out, dgb_ranks.mine, 0, dgb_ranks.tiles, tick_end_done, NULL);
}

void dgb_polling_count(dgb_mpi_message_stage stage, int change)
{
    pthread_mutex_lock(&lock);
    messages[stage] += change;
    last_change = dgb_now();
    const bool starts = !is_ticking && messages[DGB_POSTED] > 0;
    is_ticking |= starts;
    pthread_cond_broadcast(&changed);
    pthread_mutex_unlock(&lock);
    if (starts)
        tick();
}
