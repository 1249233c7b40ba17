/* The model uses only the device's description and the sizes, since a result's bits depend on it.
 * Its constants fit an H100. tests/emulation/costs.c shows how well its choices do. */
#include "kernels/emulation/plan.h"

#include <math.h>

/* Emulation must gain this much, and a guard that rejects everything may cost this much. */
static const double LEAST_GAIN = 1.05, MOST_LOSS = 0.085;

/* Of all the launches of a piece, and of the kernels that do next to nothing. */
static const double LAUNCH_SECONDS = 50e-6;

/* The host takes this long to enqueue them, even if the device could be quicker. */
static const double LEAST_GUARD_SECONDS = 95e-6;

enum { JOB_OVERHEAD_DEPTH = 384 /* writing a job's residues takes as long as this depth */ };

/* ---- Pieces ---- */

dgb_op dgb_emulation_piece(const dgb_emulation_plan *plan, const dgb_op *op, int64_t row,
                           int64_t col, int64_t depth)
{
    const int64_t m = dgb_min(plan->rows, op->c.rows - row);
    const int64_t n = dgb_min(plan->cols, op->c.cols - col);
    const int64_t k = dgb_min(plan->depth, dgb_view_width(&op->a) - depth);
    dgb_op piece = *op;
    piece.a = dgb_view_block(&op->a, row, depth, m, k);
    piece.b = dgb_view_block(&op->b, depth, col, k, n);
    piece.c = dgb_view_block(&op->c, row, col, m, n);
    if (depth > 0)
        dgb_op_set_beta(&piece, DGB_ONE);
    return piece;
}

static dgb_emulation_layout lay_out(const dgb_emulation_plan *plan, const dgb_op *piece)
{
    const int64_t *native = plan->native.config->parameter;
    return dgb_emulation_lay_out(piece, native[DGB_BM], native[DGB_BN]);
}

/* Of that many equal pieces, in whole bands. */
static int64_t edge_of(int64_t extent, int64_t pieces)
{
    return dgb_ceil_div(extent, pieces * DGB_BAND_LINES) * DGB_BAND_LINES;
}

static int64_t next_smaller(int64_t edge, int64_t extent)
{
    return edge_of(extent, dgb_ceil_div(extent, edge - DGB_BAND_LINES));
}

int64_t dgb_emulation_bytes(const dgb_emulation_plan *plan, const dgb_op *op)
{
    dgb_op piece = dgb_emulation_piece(plan, op, 0, 0, 0);
    if (plan->rows < op->c.rows) /* beside a triangle's diagonal */
        piece.c.part = DGB_WHOLE;
    return lay_out(plan, &piece).bytes;
}

/* Each piece converts its own operands, so cubes repeat the least. */
bool dgb_emulation_cut(dgb_emulation_plan *plan, const dgb_op *op, int64_t bytes)
{
    const int64_t k = dgb_view_width(&op->a);
    plan->rows = edge_of(op->c.rows, 1);
    plan->cols = edge_of(op->c.cols, 1);
    plan->depth = edge_of(k, dgb_ceil_div(k, DGB_MOST_PIECE_DEPTH));
    while (dgb_emulation_bytes(plan, op) > bytes) {
        const int64_t longest = dgb_max(dgb_max(plan->rows, plan->cols), plan->depth);
        if (longest == DGB_BAND_LINES)
            return false;
        if (longest == plan->cols)
            plan->cols = next_smaller(plan->cols, op->c.cols);
        else if (longest == plan->rows)
            plan->rows = next_smaller(plan->rows, op->c.rows);
        else
            plan->depth = next_smaller(plan->depth, k);
        if (op->c.part != DGB_WHOLE)
            plan->rows = plan->cols;
    }
    return true;
}

/* ---- Time ---- */

/* In seconds, for one piece. */
typedef struct costs {
    double guard, residues, blocks; /* of emulating all of it */
    double native, native_wave;     /* a wave has one native block for each compute unit */
} costs;

/* OpenCL does not tell. Per compute unit and clock cycle, HBM gives far more than other memory. */
static double bytes_per_second(const dgb_device *device)
{
    const double per_cycle = dgb_device_is_in_class(device, DGB_NVIDIA_DATA_CENTRE) ? 10 : 2.5;
    return per_cycle * 1e6 * (double)dgb_max(device->compute_units * device->clock_mhz, 1);
}

static double product_seconds(const dgb_emulation_plan *plan, int64_t planes_of_blocks,
                              int64_t tiles)
{
    const int64_t waves =
        dgb_ceil_div(2 * planes_of_blocks, dgb_max(plan->device->compute_units, 1));
    const int64_t job_operations =
        (tiles * DGB_PLANE_TILE_DEPTH + JOB_OVERHEAD_DEPTH) * DGB_BAND_LINES * DGB_BAND_LINES;
    return (double)waves * (double)job_operations /
           (1e6 * plan->variant->speed * (double)dgb_max(plan->device->clock_mhz, 1));
}

static double flop_per_element(const dgb_op *op)
{
    return (dgb_types[op->type].is_complex ? 8 : 2) * (double)dgb_view_width(&op->a);
}

static costs costs_of(const dgb_emulation_plan *plan, const dgb_op *piece,
                      const dgb_emulation_layout *layout)
{
    const dgb_piece_layout *p = &layout->piece;
    const int64_t planes = dgb_emulation_planes(piece->type), size = dgb_size_of(piece->type);
    const double bandwidth = bytes_per_second(plan->device);
    const double inputs =
        (double)((layout->a.bands + layout->b.bands) * DGB_BAND_LINES * p->depth) / bandwidth;
    const double outputs = (double)(layout->blocks * DGB_BAND_LINES * DGB_BAND_LINES) / bandwidth;
    const double native_element = flop_per_element(piece) / plan->native_rate;
    const int64_t elements = piece->c.rows * piece->c.cols / (p->part == DGB_WHOLE ? 1 : 2);
    const double guard = LAUNCH_SECONDS + inputs * (double)size * (1 + 1 / (double)p->sample_step) +
                         product_seconds(plan, layout->blocks, p->sampled_tiles);
    return (costs){.guard = fmax(guard, LEAST_GUARD_SECONDS),
                   .residues = inputs * (double)(size + planes),
                   .blocks = product_seconds(plan, layout->blocks * planes, p->tiles) +
                             outputs * (double)(planes + 2 * size),
                   .native = native_element * (double)elements,
                   .native_wave = native_element * (double)(p->native_rows * p->native_cols *
                                                            plan->device->compute_units)};
}

dgb_emulation_layout dgb_emulation_layout_of(const dgb_emulation_plan *plan, const dgb_op *piece)
{
    dgb_emulation_layout layout = lay_out(plan, piece);
    const costs of = costs_of(plan, piece, &layout);
    const double share =
        of.native > of.blocks ? (of.residues + of.native_wave) / (of.native - of.blocks) : 1;
    layout.piece.least_accepted =
        plan->is_forced ? 1 : (int64_t)ceil(fmin(share, 1) * (double)layout.blocks);
    return layout;
}

static costs costs_of_first_piece(const dgb_emulation_plan *plan, const dgb_op *op)
{
    const dgb_op piece = dgb_emulation_piece(plan, op, 0, 0, 0);
    const dgb_emulation_layout layout = lay_out(plan, &piece);
    return costs_of(plan, &piece, &layout);
}

double dgb_emulation_gain(const dgb_emulation_plan *plan, const dgb_op *op)
{
    const costs of = costs_of_first_piece(plan, op);
    return of.native / (of.guard + of.residues + of.blocks);
}

/* A product whose blocks are all cut has too few of them. */
bool dgb_emulation_may_pay(const dgb_emulation_plan *plan, const dgb_op *op)
{
    const double flop = (double)(op->c.rows * op->c.cols) * flop_per_element(op);
    return (plan->native.slices == 1 || plan->native.whole_blocks > 0) &&
           flop >= LEAST_GUARD_SECONDS * dgb_gemm_config_rate(plan->native.config, plan->device);
}

bool dgb_emulation_pays(const dgb_emulation_plan *plan, const dgb_op *op)
{
    const costs of = costs_of_first_piece(plan, op);
    /* The native kernel may then end each piece or problem with a wave that is nearly empty. */
    const bool is_cut = plan->rows < op->c.rows || plan->cols < op->c.cols || op->batch > 1;
    return dgb_emulation_gain(plan, op) >= LEAST_GAIN &&
           of.guard + (is_cut ? of.native_wave : 0) <= MOST_LOSS * of.native;
}
