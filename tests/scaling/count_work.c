/* The cost of each pattern in basic blocks of the runtime, which no load on the machine changes. */
#include <stdatomic.h>

#include "tests/scaling/patterns.h"

static _Atomic int64_t blocks;

void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void)
{
    enum { AT_ONCE = 64 };
    static _Thread_local unsigned own;
    if (++own % AT_ONCE == 0)
        blocks += AT_ONCE;
}

static double blocks_so_far(void)
{
    return (double)blocks;
}

int main(int argc, char **argv)
{
    return compare_sizes(argc, argv, 1000, 1, blocks_so_far, "blocks");
}
