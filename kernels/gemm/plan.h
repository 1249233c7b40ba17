/* How one product runs. The operations here have a c that is not transposed. */
#ifndef DGB_KERNELS_GEMM_PLAN_H
#define DGB_KERNELS_GEMM_PLAN_H

#include "common/op.h"
#include "kernels/gemm/variant.h"

/* As in block.cl. */
typedef enum dgb_gemm_terms {
    DGB_ALL_TERMS,
    DGB_BEFORE_DIAGONAL,
    DGB_ON_DIAGONAL,
    DGB_AFTER_DIAGONAL
} dgb_gemm_terms;

/* An operand of which one triangle is stored. Each block of c takes its terms in three passes, each
 * from a view of its own. That on the diagonal has the squares of the blocks' size, in one strip.
 */
typedef struct dgb_gemm_mirror {
    int operand;
    dgb_view view[DGB_AFTER_DIAGONAL + 1];
} dgb_gemm_mirror;

typedef struct dgb_gemm_plan {
    const dgb_gemm_config *config;
    int64_t slices; /* of k, each for work-groups of its own; 1 in a batch */
    bool is_aligned;
    /* NULL, or a byte for each BM x BN block of c, column by column. A block whose byte is not 0 is
     * left as it is. It needs one slice and no batch. */
    cl_mem skipped;
    bool pads_operands; /* half only: it is aligned because a and b are copied where they are not */
    const dgb_gemm_mirror *mirror; /* or NULL. It needs several slices, and no padding */
} dgb_gemm_plan;

/* Which rows of the table a plan may use. */
typedef struct dgb_gemm_limits {
    bool only_portable;
    bool failed[DGB_GEMM_MOST_CONFIGS];
} dgb_gemm_limits;

enum { DGB_GEMM_CHUNK_BYTES = 16 };

/* Whether a and b can be read in such chunks. */
bool dgb_gemm_is_aligned(const dgb_op *op);

/* Of an operand's aligned copies; 0 if it is aligned as it is. */
int64_t dgb_gemm_padded_bytes(const dgb_view *view, int64_t batch);

/* The plan that should be fastest. Its config is NULL if the device can run none. */
dgb_gemm_plan dgb_gemm_choose(const dgb_device *device, const dgb_op *op,
                              const dgb_gemm_limits *limits);

/* In FLOP/s, on a large product. */
double dgb_gemm_config_rate(const dgb_gemm_config *config, const dgb_device *device);

/* From DAGBLAS_KERNELS. After an error they rule nothing out. */
dagblas_status dgb_gemm_read_limits(dgb_gemm_limits *limits);

/* One that fills any device. It has no buffers. */
dgb_op dgb_gemm_large_product(dagblas_type type, dagblas_math_mode math);

/* ---- gemm.c ---- */

/* The best plan whose kernel can be trusted. It may point to `tuned`. */
dagblas_status dgb_gemm_find_plan(dgb_stream *stream, const dgb_op *op, dgb_gemm_config *tuned,
                                  dgb_gemm_plan *plan);

/* The same product with a c that is not transposed, in the math mode that applies to it. */
dagblas_status dgb_gemm_set_upright(const dgb_stream *stream, const dgb_op *op, dgb_op *upright);

/* ---- launch.c ---- */

enum { DGB_GEMM_OPTION_BYTES = 256 };

/* The recipe points into `options`. */
dgb_recipe dgb_gemm_recipe(const dgb_op *op, const dgb_gemm_plan *plan,
                           char options[DGB_GEMM_OPTION_BYTES]);

dagblas_status dgb_gemm_launch(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan);

/* ---- trial.c ---- */

/* Whether the program that the plan would launch builds, and gets a small product right. */
bool dgb_gemm_passes_trial(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan);

#endif
