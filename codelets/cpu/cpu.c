#include "codelets/cpu/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "codelets/cpu/blas/blas.h"
#include "codelets/cpu/convert.h"
#include "codelets/cpu/givens.h"
#include "codelets/cpu/lapack.h"
#include "codelets/cpu/level3.h"
#include "codelets/cpu/loops.h"
#include "common/message.h"
#include "common/parallel.h"
#include "common/rect.h"

/* The unknowns stay in float until all are found, so that half rounds once. */
static dagblas_status solve_half_vector(const dgb_op *op)
{
    float *unknowns = malloc((size_t)op->n * sizeof *unknowns);
    if (!unknowns)
        return DGB_FAIL_NO_MEMORY();
    dgb_op wide = *op;
    wide.b = dgb_dense_like(&op->b, unknowns);
    wide.b.reversed = op->b.reversed;
    dgb_half_loops.expand(&op->b, unknowns);
    dgb_half_loops.run[DGB_TRSV](&wide);
    dgb_half_loops.store_back(unknowns, &op->b);
    free(unknowns);
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_loop(const dgb_op *op)
{
    if (!dgb_blas_try_vectors(op))
        dgb_loops_of(op->type)->run[op->code](op);
    return DAGBLAS_SUCCESS;
}

static dagblas_status solve_vector(const dgb_op *op)
{
    return op->type == DAGBLAS_HALF ? solve_half_vector(op) : run_loop(op);
}

static dagblas_status run_indirect(const dgb_op *op)
{
    const dgb_op plain = dgb_loops_of(op->type)->with_scalars_read(op);
    return plain.code == DGB_NOTHING ? DAGBLAS_SUCCESS : run_loop(&plain);
}

static dagblas_status run_nothing(const dgb_op *op)
{
    (void)op;
    return DAGBLAS_SUCCESS;
}

static dagblas_status run_problem(const dgb_op *op);

static dagblas_status run_lapack(const dgb_op *op)
{
    return dgb_cpu_lapack(op, run_problem);
}

#define LOOP(loop) run_loop
#define BODY(body) body
#define BODY_AND_LOOP(body, loop) body
#define RUN(code, name, traits, normalize, tile, cost, cpu, ...) [code] = &(cpu),
static dagblas_status (*const bodies[DGB_OPCODES])(const dgb_op *op) = {DGB_FOR_EACH_OPCODE(RUN)};

static dagblas_status run_problem(const dgb_op *op)
{
    return bodies[op->code](op);
}

/* ---- Batches. The problems are dealt into piles by the address of their output, and each pile
 * runs in order on one thread. Outputs that coincide thus keep their order without being looked
 * for. ---- */

enum { PILE_BITS = 6, PAGE_BITS = 12 };

/* In multiplications. The BLAS spreads a larger problem over its own threads, and a smaller batch
 * is done before threads would have started. */
#define LARGEST_SERIAL_PROBLEM 0x1p18
#define SMALLEST_PARALLEL_BATCH 0x1p21
#define COST_OF_A_CALL 0x1p10

typedef struct batch_run {
    const dgb_op *op;
    int pile_bits;
    atomic_bool ran_out_of_memory; /* the one way in which a problem can fail */
} batch_run;

/* Neighbours in a page share a pile, so that threads do not fight over cache lines. */
static int64_t pile_of(const dgb_view *output, int64_t problem, int pile_bits)
{
    if (pile_bits == 0)
        return 0;
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const dgb_view one = dgb_view_of_problem(output, problem);
    const uint64_t page = (uint64_t)dgb_address_of(dgb_view_address(&one)) >> PAGE_BITS;
    return (int64_t)(page * golden_ratio >> (64 - pile_bits));
}

static void run_pile(int64_t pile, void *arg)
{
    batch_run *run = arg;
    const dgb_view *output = &run->op->operand[dgb_op_output(run->op)];
    for (int64_t problem = 0; problem < run->op->batch; problem++) {
        if (pile_of(output, problem, run->pile_bits) != pile)
            continue;
        const dgb_op one = dgb_op_of_problem(run->op, problem);
        if (run_problem(&one) != DAGBLAS_SUCCESS)
            run->ran_out_of_memory = true;
    }
}

static bool gains_from_piles(const dgb_op *op)
{
    const dgb_view *output = &op->operand[dgb_op_output(op)];
    const bool has_matrix = op->code != DGB_AXPBY && op->code != DGB_SCALE;
    const double work =
        (double)(output->rows * output->cols) * (has_matrix ? (double)dgb_view_width(&op->a) : 1);
    return (work <= LARGEST_SERIAL_PROBLEM || !has_matrix) &&
           (work + COST_OF_A_CALL) * (double)op->batch >= SMALLEST_PARALLEL_BATCH;
}

static dagblas_status run_batch(const dgb_op *op)
{
    batch_run run = {.op = op, .pile_bits = gains_from_piles(op) ? PILE_BITS : 0};
    dgb_parallel_for((int64_t)1 << run.pile_bits, run_pile, &run);
    return run.ran_out_of_memory ? DGB_FAIL_NO_MEMORY() : DAGBLAS_SUCCESS;
}

dagblas_status dgb_cpu_run(const dgb_op *op)
{
    DGB_TRY(dgb_cpu_open());
    return op->batch > 0 ? run_batch(op) : run_problem(op);
}
