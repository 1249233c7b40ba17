/* Sums of products of doubles, without any rounding until the end. */
#ifndef DGB_TESTS_EMULATION_EXACT_H
#define DGB_TESTS_EMULATION_EXACT_H

#include <stdint.h>

/* A finite double, as significand 2^exponent. */
typedef struct exact_factor {
    int64_t significand;
    int exponent;
} exact_factor;

exact_factor exact_factor_of(double value);

/* There is one sum at a time, of up to 2^20 terms. Taking it starts the next. */
void exact_add_product(exact_factor x, exact_factor y);
long double exact_take_sum(void);

#endif
