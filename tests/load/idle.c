/* The threads of an idle runtime sleep, and seldom wake. A slow machine only wakes them less. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/clock.h"
#include "tests/runtime/support.h"
#include "tests/support/process.h"

enum { MOST_LOOKS = 3000, MICROSECONDS_BETWEEN_LOOKS = 10000, WAKE_UPS_A_SECOND_EACH = 20 };

typedef struct census {
    int awake;
    int64_t wake_ups;
} census;

static void add_thread(census *total, int id)
{
    static const char switches[] = "voluntary_ctxt_switches:", running[] = "State:\tR";
    char line[256];
    snprintf(line, sizeof line, "/proc/self/task/%d/status", id);
    FILE *status = fopen(line, "r");
    if (!status)
        return;
    while (fgets(line, sizeof line, status)) {
        total->awake += strncmp(line, running, strlen(running)) == 0;
        if (strncmp(line, switches, strlen(switches)) == 0)
            total->wake_ups += strtoll(line + strlen(switches), NULL, 10);
    }
    fclose(status);
}

/* Of the other threads, once they are all asleep: one that spins never is. */
static census census_at_rest(void)
{
    int threads[TEST_MOST_THREADS];
    for (int look = 0; look < MOST_LOOKS; look++) {
        usleep(MICROSECONDS_BETWEEN_LOOKS);
        census total = {0};
        for (int i = test_list_threads(threads) - 1; i >= 0; i--)
            if (threads[i] != gettid())
                add_thread(&total, threads[i]);
        if (total.awake == 0)
            return total;
    }
    FAIL("a thread never sleeps");
}

static void check_rest(void)
{
    const double start = dgb_now();
    const census before = census_at_rest();
    const clock_t used_before = clock();
    sleep(1);
    const double used = (double)(clock() - used_before) / CLOCKS_PER_SEC;
    const int64_t wake_ups = census_at_rest().wake_ups - before.wake_ups;
    printf("%lld wake-ups, and %.3f%% of a core\n", (long long)wake_ups, 100 * used);
    CHECK((double)wake_ups <= (dgb_now() - start) * WAKE_UPS_A_SECOND_EACH * worker_count());
}

int main(void)
{
    product p = product_open(200, 0);
    product_add(&p, NULL);
    CHECK_OK(dagblas_sync(p.ctx));
    check_rest();

    /* Calls that wait for the program are no reason to stay awake. */
    hold(p.ctx, square(p.a, p.n), DAGBLAS_READ_WRITE);
    product_add(&p, NULL);
    check_rest();
    CHECK_OK(dagblas_release(p.ctx, square(p.a, p.n)));
    product_close(&p);
    return 0;
}
