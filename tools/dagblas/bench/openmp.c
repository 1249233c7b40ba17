#include "openmp.h"

#ifdef _OPENMP

#include <omp.h>
#include <sched.h>

/* Under OMP_PROC_BIND or OMP_PLACES, OpenMP binds the main thread to one core as its library loads,
 * and all of our threads would inherit that. So the cores are noted before any library starts, and
 * given back before main. */
static cpu_set_t all_cores;

static void note_cores(void)
{
    sched_getaffinity(0, sizeof all_cores, &all_cores);
}

__attribute__((section(".preinit_array"),
               used)) static void (*const first_of_all)(void) = note_cores;

__attribute__((constructor)) static void restore_cores(void)
{
    sched_setaffinity(0, sizeof all_cores, &all_cores);
}

bool openmp_is_built_in(void)
{
    return true;
}

void openmp_run_loop(void)
{
    enum { CELLS = 1 << 16 };
    static volatile double field[CELLS];
#pragma omp parallel for
    for (int i = 0; i < CELLS; i++)
        field[i] = field[i] / 2 + i;
}

void openmp_end_threads(void)
{
    omp_pause_resource_all(omp_pause_hard);
}

#else

bool openmp_is_built_in(void)
{
    return false;
}

void openmp_run_loop(void)
{
}

void openmp_end_threads(void)
{
}

#endif
