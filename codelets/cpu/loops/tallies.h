/* The tallies of a reduction that runs in parts. A device may have done the other parts, so they
 * have the forms of kernels/level1. */
#ifndef DGB_CODELETS_CPU_LOOPS_TALLIES_H
#define DGB_CODELETS_CPU_LOOPS_TALLIES_H

#include "codelets/cpu/loops/arithmetic.h"

enum { EARLIER_TALLIES = 2 };

static bool runs_in_parts(const dgb_op *op)
{
    return op->d.use != DGB_UNUSED;
}

/* NULL if there is no such tally. */
static const void *earlier_tally(const dgb_op *op, int nth)
{
    if (nth == 0)
        return dgb_reads(op->d.use) ? dgb_view_address(&op->d) : NULL;
    return op->n == 0 && op->b.use != DGB_UNUSED ? dgb_view_address(&op->b) : NULL;
}

/* Each of these adds the earlier tallies to the value, and leaves the tally for a next part. */

static dgb_scalar carry_product(const dgb_op *op, dgb_scalar sum)
{
    const dagblas_type type = op->code == DGB_DSDOT ? DAGBLAS_DOUBLE : dgb_types[op->type].compute;
    for (int nth = 0; nth < EARLIER_TALLIES; nth++)
        if (earlier_tally(op, nth)) {
            const dgb_scalar earlier = dgb_scalar_load(type, earlier_tally(op, nth), 0);
            sum = (dgb_scalar){earlier.re + sum.re, earlier.im + sum.im};
        }
    if (dgb_writes(op->d.use))
        dgb_scalar_store(type, dgb_view_address(&op->d), 0, sum);
    return sum;
}

/* As in norm.cl */
typedef struct three_sums {
    real tiny, ordinary, huge;
} three_sums;

static three_sums carry_sums(const dgb_op *op, three_sums sums)
{
    for (int nth = 0; nth < EARLIER_TALLIES; nth++) {
        const three_sums *earlier = earlier_tally(op, nth);
        if (earlier)
            sums = (three_sums){earlier->tiny + sums.tiny, earlier->ordinary + sums.ordinary,
                                earlier->huge + sums.huge};
    }
    if (dgb_writes(op->d.use))
        *(three_sums *)dgb_view_address(&op->d) = sums;
    return sums;
}

/* The part's norm counts as one component. */
static double carry_norm(const dgb_op *op, double norm)
{
    const bool is_double = sizeof(real) == sizeof(double);
    const double up = is_double ? 0x1p600 : 0x1p80;
    three_sums own = {0};
    if (norm < (is_double ? 0x1p-400 : 0x1p-50))
        own.tiny = (real)((norm * up) * (norm * up));
    else if (norm > (is_double ? 0x1p200 : 0x1p30))
        own.huge = (real)((norm / up) * (norm / up));
    else
        own.ordinary = (real)(norm * norm);
    const three_sums sums = carry_sums(op, own);
    if (sums.huge > 0)
        return sqrt(sums.huge + sums.ordinary / up / up) * up;
    return sums.ordinary == 0 ? sqrt(sums.tiny) / up : sqrt(sums.ordinary + sums.tiny / up / up);
}

/* As in search.cl */
typedef struct candidate {
    real score;
    int64_t index;
} candidate;

static bool outscores(candidate a, candidate b)
{
    return a.score > b.score || (isnan(a.score) && !isnan(b.score));
}

static int64_t true_index(const dgb_op *op, int64_t index)
{
    const dgb_indices *entry = op->indices + op->k - 1;
    while (entry->before > index)
        entry--;
    const int64_t nth = index - entry->before;
    return entry->first + nth / entry->count * entry->period + nth % entry->count;
}

static candidate carry_candidate(const dgb_op *op, candidate best)
{
    best.index = op->n > 0 ? true_index(op, best.index) : INT64_MAX;
    for (int nth = 0; nth < EARLIER_TALLIES; nth++) {
        const candidate *earlier = earlier_tally(op, nth);
        if (earlier && (outscores(*earlier, best) ||
                        (!outscores(best, *earlier) && earlier->index < best.index)))
            best = *earlier;
    }
    if (dgb_writes(op->d.use))
        *(candidate *)dgb_view_address(&op->d) = best;
    return best;
}

#endif
