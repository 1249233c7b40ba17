#include "codelets/cpu/cpu.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "codelets/cpu/blas/blas.h"
#include "codelets/cpu/givens.h"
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

static dagblas_status run_problem(const dgb_op *op)
{
    switch (op->code) {
    case DGB_GEMM:
    case DGB_SYMM:
    case DGB_RANK2K:
        return dgb_cpu_product(op);
    case DGB_TRMM:
    case DGB_TRSM:
        return dgb_cpu_triangular(op);
    case DGB_CONVGEMM:
        return dgb_cpu_convgemm(op);
    case DGB_ROTG:
        dgb_cpu_rotg(op);
        break;
    case DGB_ROTMG:
        dgb_cpu_rotmg(op);
        break;
    case DGB_NOTHING:
        break;
    default:
        if (op->code == DGB_TRSV && op->type == DAGBLAS_HALF)
            return solve_half_vector(op);
        if (!dgb_blas_try_vectors(op))
            dgb_loops_of(op->type)->run[op->code](op);
    }
    return DAGBLAS_SUCCESS;
}

/* ---- Batches. The problems are dealt into lanes by the address of their output, and each lane
 * runs in order on one thread. Outputs that coincide thus keep their order without being looked
 * for. ---- */

enum { LANE_BITS = 6, PAGE_BITS = 12 };

/* In multiplications. The BLAS spreads a larger problem over its own threads, and a smaller batch
 * is done before threads would have started. */
#define LARGEST_SERIAL_PROBLEM 0x1p18
#define SMALLEST_PARALLEL_BATCH 0x1p21
#define COST_OF_A_CALL 0x1p10

typedef struct batch_run {
    const dgb_op *op;
    int lane_bits;
    atomic_bool ran_out_of_memory; /* the one way in which a problem can fail */
} batch_run;

/* Neighbours in a page share a lane, so that threads do not fight over cache lines. */
static int64_t lane_of(const dgb_view *output, int64_t problem, int lane_bits)
{
    if (lane_bits == 0)
        return 0;
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const dgb_view one = dgb_view_of_problem(output, problem);
    const uint64_t page = (uint64_t)dgb_address_of(dgb_view_address(&one)) >> PAGE_BITS;
    return (int64_t)(page * golden_ratio >> (64 - lane_bits));
}

static void run_lane(int64_t lane, void *arg)
{
    batch_run *run = arg;
    const dgb_view *output = &run->op->operand[dgb_op_output(run->op)];
    for (int64_t problem = 0; problem < run->op->batch; problem++) {
        if (lane_of(output, problem, run->lane_bits) != lane)
            continue;
        const dgb_op one = dgb_op_of_problem(run->op, problem);
        if (run_problem(&one) != DAGBLAS_SUCCESS)
            run->ran_out_of_memory = true;
    }
}

static bool gains_from_lanes(const dgb_op *op)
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
    batch_run run = {.op = op, .lane_bits = gains_from_lanes(op) ? LANE_BITS : 0};
    dgb_parallel_for((int64_t)1 << run.lane_bits, run_lane, &run);
    return run.ran_out_of_memory ? DGB_FAIL_NO_MEMORY() : DAGBLAS_SUCCESS;
}

dagblas_status dgb_cpu_run(const dgb_op *op)
{
    DGB_TRY(dgb_cpu_open());
    return op->batch > 0 ? run_batch(op) : run_problem(op);
}
