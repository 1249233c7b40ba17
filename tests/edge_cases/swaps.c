/* Row swaps in numbers that a device first traces into moves. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"

/* Random pivots repeat often, and some lie outside the matrix. 4,096 swaps make one run. */
static void swap_many_rows(const entry *e)
{
    const problem cases[] = {{.m = 4200, .n = 1024, .k1 = 1, .k2 = 4150, .ipiv.step = -1},
                             {.m = 4100, .n = 1024, .k2 = 4099, .ipiv.step = 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        trial *t = begin(e, cases[i]);
        t->tile = cases[i].m;
        finish_by_reference(t);
    }
}

void long_runs_of_swaps_keep_their_order(void)
{
    for_entries("slaswp", swap_many_rows);
}
