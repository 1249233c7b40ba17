/* A seeded generator (SplitMix64) that gives the same numbers on every machine. */
#ifndef DGB_TESTS_SUPPORT_RANDOM_H
#define DGB_TESTS_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Any seed will do: `test_random random = {seed};` */
typedef struct test_random {
    uint64_t state;
} test_random;

static inline uint64_t test_random_bits(test_random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From low to high, both included. */
static inline int64_t test_random_between(test_random *random, int64_t low, int64_t high)
{
    return low + (int64_t)(test_random_bits(random) % (uint64_t)(high - low + 1));
}

static inline bool test_random_one_in(test_random *random, int64_t chances)
{
    return test_random_between(random, 1, chances) == 1;
}

/* Uniform in [-1, 1). */
static inline double test_random_real(test_random *random)
{
    return (double)(test_random_bits(random) >> 11) * 0x1p-52 - 1;
}

#endif
