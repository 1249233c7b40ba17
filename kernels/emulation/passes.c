/* The host never waits for the guard. Every pass is launched, and finds its work in the list of
 * accepted blocks. */
#include "kernels/emulation/passes.h"

#include "kernels/core/launch.h"

#define PIECE_ARGS(piece)                                                  \
    dgb_arg_buffer((piece)->work), DGB_ARG_STRUCT(&(piece)->layout.piece), \
        DGB_ARG_STRUCT(&(piece)->layout.a), DGB_ARG_STRUCT(&(piece)->layout.b)

static dgb_launch pass(const dgb_emulated_piece *piece, const char *kernel, int64_t groups)
{
    return (dgb_launch){.program = dgb_emulation_recipe(piece->variant, piece->op.type),
                        .kernel = kernel,
                        .groups = {groups},
                        .group_size = {DGB_PASS_GROUP_SIZE},
                        .writes_only_workspace = true};
}

/* For A and then for B. */
static dagblas_status read_operands(dgb_stream *stream, const dgb_emulated_piece *piece,
                                    const char *kernel, int64_t groups_deep)
{
    for (int operand = 0; operand < 2; operand++) {
        const dgb_operand_layout *of = operand == 0 ? &piece->layout.a : &piece->layout.b;
        dgb_launch launch =
            pass(piece, kernel, of->bands * (DGB_BAND_LINES / DGB_READER_GROUP_LINES));
        launch.groups[1] = groups_deep;
        DGB_TRY(DGB_LAUNCH(stream, &launch, dgb_arg_buffer(piece->work),
                           DGB_ARG_STRUCT(&piece->layout.piece), DGB_ARG_STRUCT(of),
                           dgb_arg_buffer(piece->op.operand[operand].base)));
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status scale(dgb_stream *stream, const dgb_emulated_piece *piece)
{
    const dgb_launch launch = pass(piece, "scale", piece->layout.a.bands + piece->layout.b.bands);
    return DGB_LAUNCH(stream, &launch, PIECE_ARGS(piece));
}

static dagblas_status judge(dgb_stream *stream, const dgb_emulated_piece *piece,
                            bool knows_overlaps)
{
    const dgb_launch launch = pass(piece, "judge", 1);
    return DGB_LAUNCH(stream, &launch, PIECE_ARGS(piece), dgb_arg_int(knows_overlaps));
}

static dagblas_status multiply(dgb_stream *stream, const dgb_emulated_piece *piece, bool is_guard)
{
    dgb_launch launch = pass(piece, "multiply", piece->multipliers);
    launch.group_size[0] = piece->variant->group_size;
    return DGB_LAUNCH(stream, &launch, PIECE_ARGS(piece), dgb_arg_int(is_guard));
}

static dagblas_status mark_skipped(dgb_stream *stream, const dgb_emulated_piece *piece)
{
    const dgb_launch launch =
        pass(piece, "mark_skipped", dgb_ceil_div(piece->layout.native_blocks, DGB_PASS_GROUP_SIZE));
    return DGB_LAUNCH(stream, &launch, PIECE_ARGS(piece));
}

dagblas_status dgb_emulation_multiply(dgb_stream *stream, const dgb_emulated_piece *piece)
{
    const int64_t tiles = piece->layout.piece.tiles;
    DGB_TRY(read_operands(stream, piece, "measure", dgb_ceil_div(tiles, DGB_MEASURED_TILES)));
    DGB_TRY(scale(stream, piece));
    DGB_TRY(judge(stream, piece, false));
    DGB_TRY(read_operands(stream, piece, "magnitudes", piece->layout.piece.sampled_tiles));
    DGB_TRY(multiply(stream, piece, true));
    DGB_TRY(judge(stream, piece, true));
    DGB_TRY(mark_skipped(stream, piece));
    DGB_TRY(read_operands(stream, piece, "residues", tiles));
    return multiply(stream, piece, false);
}

dagblas_status dgb_emulation_reconstruct(dgb_stream *stream, const dgb_emulated_piece *piece)
{
    const dgb_op *op = &piece->op;
    dgb_launch launch = pass(piece, "reconstruct", piece->layout.blocks * DGB_BLOCK_STRIPS);
    launch.writes_only_workspace = false;
    return DGB_LAUNCH(stream, &launch, PIECE_ARGS(piece), dgb_arg_buffer(op->c.base),
                      dgb_arg_number(op->type, op->alpha), dgb_arg_number(op->type, op->beta));
}
