/* How one product runs. The operations here have a c that is not transposed. */
#ifndef DGB_KERNELS_GEMM_PLAN_H
#define DGB_KERNELS_GEMM_PLAN_H

#include "common/op.h"
#include "kernels/gemm/variant.h"

typedef struct dgb_gemm_plan {
    const dgb_gemm_config *config;
    /* All but the first `whole_blocks` blocks of c are cut into slices of k, each for a work-group
     * of its own. A batch has one slice. */
    int64_t slices, whole_blocks;
    int alignment[2];  /* in bytes, of a and of b as the kernel reads them */
    bool is_padded[2]; /* the kernel reads an aligned copy */
    bool has_lists;    /* of offsets or scalars, in a batch */
    /* NULL, or a byte for each BM x BN block of c, column by column. A block whose byte is not 0 is
     * left as it is. Not for a batch. */
    cl_mem skipped;
} dgb_gemm_plan;

/* Which rows of the table a plan may use. */
typedef struct dgb_gemm_limits {
    bool only_portable;
    bool failed[DGB_GEMM_MOST_CONFIGS];
} dgb_gemm_limits;

/* The plan that should be fastest. Its config is NULL if the device can run none. */
dgb_gemm_plan dgb_gemm_choose(const dgb_device *device, const dgb_op *op,
                              const dgb_gemm_limits *limits);

/* From DAGBLAS_KERNELS. After an error they rule nothing out. */
dagblas_status dgb_gemm_read_limits(dgb_gemm_limits *limits);

/* One that fills any device. It has no buffers. */
dgb_op dgb_gemm_large_product(dagblas_type type, dagblas_math_mode math);

/* ---- operands.c ---- */

enum { DGB_GEMM_CHUNK_BYTES = 16 };

/* A symmetric or Hermitian a or b, of which the kernel reads the stored triangle. */
static inline bool dgb_gemm_is_mirrored(const dgb_view *view)
{
    return view->structure == DGB_SYMMETRIC || view->structure == DGB_HERMITIAN;
}

/* All that a plan depends on. It has no gaps, and so compares as bytes. */
typedef struct dgb_gemm_facts {
    int64_t type, m, n, k, batch, part;
    int64_t may_split_floats, has_lists;
    int64_t can_map;         /* whether tensor maps can describe it, once a and b are aligned */
    int64_t alignment[3];    /* of the columns, in bytes: a chunk, two halves or an element */
    int64_t straddles[2];    /* whether its columns start inside the cache's sectors */
    int64_t mirrored_ld[2];  /* 0 for a general operand */
    int64_t padded_bytes[2]; /* of aligned copies; 0 if they would gain nothing */
} dgb_gemm_facts;

dgb_gemm_facts dgb_gemm_facts_of(const dgb_op *op);

/* Sets how the kernel reads the operands, by the plan's row and by which of them it pads. Returns
 * false if the row cannot read them. */
bool dgb_gemm_align(dgb_gemm_plan *plan, const dgb_gemm_facts *facts);

/* Points the view at aligned copies in workspace, unless they would gain nothing. */
dagblas_status dgb_gemm_pad(dgb_stream *stream, dgb_view *view, int64_t batch);

/* ---- blocks.c ---- */

typedef struct dgb_gemm_blocks {
    int64_t launched, with_work; /* in one problem */
} dgb_gemm_blocks;

dgb_gemm_blocks dgb_gemm_count_blocks(const dgb_gemm_config *config, int64_t m, int64_t n,
                                      dgb_part part);

/* ---- model.c ---- */

/* In FLOP/s, on a large product. */
double dgb_gemm_config_rate(const dgb_gemm_config *config, const dgb_device *device);

/* Gives the plan its best slices, and returns the time that it should then take. It may give up
 * early on a plan that cannot take less than `to_beat`. */
double dgb_gemm_cut(const dgb_device *device, const dgb_gemm_facts *facts, double to_beat,
                    dgb_gemm_plan *plan);

/* ---- recipe.c ---- */

enum { DGB_GEMM_OPTION_BYTES = 256 };

/* The recipe points into `options`. */
dgb_recipe dgb_gemm_recipe(const dgb_op *op, const dgb_gemm_plan *plan,
                           char options[DGB_GEMM_OPTION_BYTES]);

/* ---- launch.c ---- */

/* From so many slices on, so many work-items share those of an element. */
enum { DGB_GEMM_MANY_SLICES = 24, DGB_GEMM_SLICE_LANES = 16 };

dagblas_status dgb_gemm_launch(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan);

/* ---- trial.c ---- */

/* Whether the program that the plan would launch builds, and gets a small product right. */
bool dgb_gemm_passes_trial(dgb_stream *stream, const dgb_op *op, const dgb_gemm_plan *plan);

#endif
