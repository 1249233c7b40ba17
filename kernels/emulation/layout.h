/* Where the parts of an emulated product lie in its workspace. layout.cl explains the terms. */
#ifndef DGB_KERNELS_EMULATION_LAYOUT_H
#define DGB_KERNELS_EMULATION_LAYOUT_H

#include "common/op.h"
#include "kernels/core/device.h"

/* As in the kernels. */
enum {
    DGB_BAND_LINES = 256,
    DGB_PLANE_TILE_DEPTH = 128,
    DGB_PASS_GROUP_SIZE = 256, /* of every kernel but `multiply` */
    DGB_READER_GROUP_LINES = 32,
    DGB_MEASURED_TILES = 4, /* by one work-group */
    DGB_BLOCK_STRIPS = 32,
    DGB_ROUNDINGS_KEPT = 5,
    DGB_MOST_PIECE_DEPTH = 32768 /* sums of products of bytes then stay below 2^31 */
};

/* layout.cl's operand_layout. */
typedef struct dgb_operand_layout {
    cl_long offset, line_step, depth_step, is_conjugated;
    cl_long lines, bands;
    cl_long sizes_at, scales_at, bands_at, planes_at;
} dgb_operand_layout;

/* layout.cl's piece_layout. */
typedef struct dgb_piece_layout {
    cl_long depth, tiles, sample_step, sampled_tiles;
    cl_long offset, ld, part, is_hermitian;
    cl_long least_accepted, native_rows, native_cols;
    cl_long list_at, overlaps_at, results_at;
} dgb_piece_layout;

/* layout.cl's block_list. */
typedef struct dgb_block_counts {
    cl_uint emulated, all;
} dgb_block_counts;

typedef struct dgb_emulation_layout {
    dgb_piece_layout piece;
    dgb_operand_layout a, b;
    int64_t blocks; /* that hold a part of c's triangle, if it has one */
    int64_t native_blocks, bytes;
} dgb_emulation_layout;

/* 0 for a type that is not emulated. */
int64_t dgb_emulation_planes(dagblas_type type);

/* The workspace starts with the native kernel's `skipped`, for blocks of that size. */
dgb_emulation_layout dgb_emulation_lay_out(const dgb_op *piece, int64_t native_rows,
                                           int64_t native_cols);

#endif
