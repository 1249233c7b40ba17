/* Prints the time and the memory of each pattern of calls at n and at 10 n.
 *
 *   time_scaling [-nN] [PART_OF_A_NAME...] */
#include <stdlib.h>
#include <string.h>

#include "common/clock.h"
#include "tests/scaling/patterns.h"

enum { TRIES = 3 };

int main(int argc, char **argv)
{
    const bool has_size = argc > 1 && strncmp(argv[1], "-n", 2) == 0;
    const int64_t n = has_size ? strtoll(argv[1] + 2, NULL, 10) : 1000;
    CHECK_THAT(n >= 100 && n <= 100000, "n must be from 100 to 100000");
    return compare_sizes(argc - has_size, argv + has_size, n, TRIES, dgb_now, "seconds");
}
