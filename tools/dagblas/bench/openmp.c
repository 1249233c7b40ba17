#include "openmp.h"

#ifdef _OPENMP

#include <omp.h>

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
    omp_pause_resource_all(omp_pause_soft);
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
