#include "tests/emulation/exact.h"

#include <float.h>
#include <math.h>

__extension__ typedef __int128 wide;

enum { MIDDLE = 2 * (DBL_MAX_EXP + 2 * DBL_MANT_DIG), BINS = 2 * MIDDLE };

/* One for each exponent. */
static wide bins[BINS];
static int lowest = BINS, highest = -1;

exact_factor exact_factor_of(double value)
{
    int exponent;
    const double fraction = frexp(value, &exponent);
    return (exact_factor){(int64_t)ldexp(fraction, DBL_MANT_DIG), exponent - DBL_MANT_DIG};
}

void exact_add_product(exact_factor x, exact_factor y)
{
    const int bin = MIDDLE + x.exponent + y.exponent;
    bins[bin] += (wide)x.significand * y.significand;
    lowest = bin < lowest ? bin : lowest;
    highest = bin > highest ? bin : highest;
}

/* The carries leave one digit in each lower bin, so whatever cancels does so before any rounding.
 */
long double exact_take_sum(void)
{
    for (int bin = lowest; bin < highest; bin++) {
        bins[bin + 1] += bins[bin] / 2;
        bins[bin] %= 2;
    }
    long double sum = 0;
    for (int bin = highest; bin >= lowest; bin--) {
        sum = 2 * sum + (bin == highest ? (long double)bins[bin] : (int)bins[bin]);
        bins[bin] = 0;
    }
    sum = ldexpl(sum, lowest - MIDDLE);
    lowest = BINS;
    highest = -1;
    return sum;
}
