/* Some rows and columns of one matrix, to their places in another. */
#ifndef DGB_CODELETS_CPU_LOOPS_COPY_RUNS_H
#define DGB_CODELETS_CPU_LOOPS_COPY_RUNS_H

#include <string.h>

#include "codelets/cpu/loops/matrix.h"

/* The members of a run that lie in a target of that extent, counted from the run's first. */
static inline span within_target(const dgb_run_table *table, int run, int64_t extent)
{
    const int64_t first = table->target_start - table->to[run];
    return overlap((span){0, table->length[run]}, (span){first, first + extent});
}

static void copy_runs_of_column(const dgb_op *op, const element *from, element *to, int64_t index)
{
    const dgb_run_table *table = &op->runs[0];
    const number beta = number_of(op->beta);
    for (int run = 0; run < table->count; run++) {
        const int64_t diagonal = index - table->index[run];
        const int64_t source = table->from[run] - table->source_start;
        const int64_t target = table->to[run] - table->target_start;
        const span rows = overlap(within_target(table, run, op->c.rows),
                                  (span){op->part == DGB_LOWER ? diagonal : 0,
                                         op->part == DGB_UPPER ? diagonal + 1 : INT64_MAX});
        if (rows.first >= rows.end)
            continue;
        element *on_diagonal = op->alpha_is_real && rows.first <= diagonal && diagonal < rows.end
                                   ? &to[target + diagonal]
                                   : NULL;
        if (on_diagonal && beta != 0)
            *on_diagonal = rounded(re_of(widened(*on_diagonal)));
        if (beta == 0)
            memcpy(to + (target + rows.first), from + (source + rows.first),
                   (size_t)(rows.end - rows.first) * sizeof *to);
        for (int64_t i = rows.first; i < rows.end && beta != 0; i++)
            update(&to[target + i], beta, widened(from[source + i]));
        if (on_diagonal)
            *on_diagonal = rounded(re_of(widened(*on_diagonal)));
    }
}

static void copy_runs(const dgb_op *op)
{
    const matrix a = matrix_of(&op->a), c = matrix_of(&op->c);
    const dgb_run_table *table = &op->runs[1];
    for (int run = 0; run < table->count; run++) {
        const span cols = within_target(table, run, c.width);
        for (int64_t j = cols.first; j < cols.end; j++)
            copy_runs_of_column(op, cell(&a, 0, table->from[run] - table->source_start + j),
                                cell(&c, 0, table->to[run] - table->target_start + j),
                                table->index[run] + j);
    }
}

#endif
