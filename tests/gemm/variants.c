/* The rows of the table that the device can run, whatever their class, on every path of a kernel.
 * A case for each precision lets them run side by side. */
#include "tests/gemm/product.h"

#include <stdio.h>

/* Two transpositions, and alignment: each has a program of its own. */
enum { LAYOUTS = 8, A_TRANSPOSED = 1, B_TRANSPOSED = 2, MISALIGNED = 4 };

static void check_structures(const test_opencl *cl, product square)
{
    square.m = square.n = dgb_max(square.m, square.n);
    square.structure = DGB_TRIANGULAR;
    square.part = square.transposed[0] ? DGB_LOWER : DGB_UPPER;
    check_product(cl, &square);
    square.structure = dgb_types[square.type].is_complex ? DGB_HERMITIAN : DGB_SYMMETRIC;
    square.part = square.transposed[0] ? DGB_UPPER : DGB_LOWER;
    square.slices = square.transposed[1] ? 2 : 1;
    square.whole_blocks = square.transposed[0];
    check_product(cl, &square);
}

/* wgmma cannot read single halves. */
static int64_t odd_margin(const dgb_gemm_config *config)
{
    return config->variant->least_alignment > 0 ? 2 : 1;
}

static int64_t edge_for(const dgb_gemm_config *config, int layout)
{
    return layout & MISALIGNED ? 3 * odd_margin(config) : 8;
}

static void check_layout(const test_opencl *cl, const dgb_gemm_config *config, int layout)
{
    const int64_t *p = config->parameter, edge = edge_for(config, layout);
    product ragged = {.type = config->type,
                      .config = config,
                      .m = p[DGB_BM] + edge,
                      .n = p[DGB_BN] + 2 * edge,
                      .k = (p[DGB_STAGES] + 1) * p[DGB_BK] + edge,
                      .transposed = {layout & A_TRANSPOSED, layout & B_TRANSPOSED},
                      .conjugated = {layout % 3 == 1, layout % 2 == 0},
                      .margin = layout & MISALIGNED ? odd_margin(config) : 8,
                      .alpha = {1.5, -0.5},
                      .beta = {-0.75, 2}};
    check_product(cl, &ragged);
    ragged.k = p[DGB_BK] + edge;
    if (!config->variant->maps_tensors)
        check_structures(cl, ragged);

    product small = ragged;
    small.m = small.n = small.k = edge;
    small.beta = DGB_ZERO;
    small.batch = 3;
    check_product(cl, &small);
    small.beta = DGB_ONE;
    small.batch = 12;
    small.is_listed = !config->variant->maps_tensors;
    check_product(cl, &small);
}

static void check_slices(const test_opencl *cl, const dgb_gemm_config *config, int layout)
{
    const int64_t edge = edge_for(config, layout);
    product deep = {.type = config->type,
                    .config = config,
                    .slices = 3,
                    .m = config->parameter[DGB_BM] + edge,
                    .n = edge,
                    .k = 5 * config->parameter[DGB_BK] + edge,
                    .transposed = {layout & A_TRANSPOSED, layout & B_TRANSPOSED},
                    .conjugated = {true, false},
                    .margin = 8,
                    .alpha = {2, 1}};
    check_product(cl, &deep);
    deep.whole_blocks = 1;
    deep.beta = DGB_MINUS_ONE;
    check_product(cl, &deep);
    deep.whole_blocks = 0;
    deep.slices = 37; /* enough for several work-items to add them up */
    deep.m = edge;
    deep.k = 36 * config->parameter[DGB_BK] + edge;
    check_product(cl, &deep);
}

/* The kernel for aligned operands gets copies of those that are not. */
static void check_padding(const test_opencl *cl, const dgb_gemm_config *config, int layout)
{
    product odd = {.type = config->type,
                   .config = config,
                   .pads_operands = true,
                   .m = config->parameter[DGB_BM] + 3,
                   .n = 13,
                   .k = config->parameter[DGB_BK] + 5,
                   .transposed = {layout & A_TRANSPOSED, layout & B_TRANSPOSED},
                   .margin = 1,
                   .alpha = {2, 0},
                   .beta = DGB_ONE};
    check_product(cl, &odd);
    product long_columns = odd;
    long_columns.m = 517;
    long_columns.transposed[0] = false;
    check_product(cl, &long_columns);
    odd.batch = 3;
    odd.margin = 0;
    odd.m = 8;
    check_product(cl, &odd);
}

/* One program for each side takes both triangles, symmetric or Hermitian, however they are seen. */
static void check_mirror(const test_opencl *cl, const dgb_gemm_config *config, bool is_b)
{
    const int64_t *p = config->parameter, order = p[is_b ? DGB_BN : DGB_BM] + 2 * p[DGB_BK] + 3;
    for (int flags = 0; flags < 8; flags++)
        check_product(cl, &(product){.type = config->type,
                                     .config = config,
                                     .m = is_b ? 5 : order,
                                     .n = is_b ? order : 5,
                                     .k = order,
                                     .mirrors = {!is_b, is_b},
                                     .structure = flags < 6 && dgb_types[config->type].is_complex
                                                      ? DGB_HERMITIAN
                                                      : DGB_SYMMETRIC,
                                     .part = flags & 1 ? DGB_UPPER : DGB_LOWER,
                                     .transposed = {!is_b && flags & 2, is_b && flags & 2},
                                     .conjugated = {flags % 3 == 1, flags % 3 == 2},
                                     .slices = 1 + flags % 3,
                                     .margin = 1,
                                     .alpha = {1.5, -0.5},
                                     .beta = {-0.75, 2}});
}

/* Halves whose two operands are aligned differently. */
static void check_mixed_alignment(const test_opencl *cl, const dgb_gemm_config *config)
{
    const int64_t *p = config->parameter;
    for (int64_t edge = odd_margin(config); edge <= 2; edge++)
        check_product(cl, &(product){.type = config->type,
                                     .config = config,
                                     .m = p[DGB_BM] + (edge == 1 ? 8 : 2),
                                     .n = p[DGB_BN] + 3,
                                     .k = 3 * p[DGB_BK] + (edge == 1 ? 1 : 8),
                                     .alpha = DGB_ONE,
                                     .beta = DGB_MINUS_ONE});
}

/* Each work-group goes round its ring with several jobs, of a batch and of one long problem. */
static void check_many_jobs(const test_opencl *cl, const dgb_gemm_config *config,
                            const dgb_device *device)
{
    const int64_t *p = config->parameter,
                  jobs = 3 * device->compute_units * dgb_max(p[DGB_RESIDENT], 1) + 1;
    product many = {.type = config->type,
                    .config = config,
                    .m = 8,
                    .n = p[DGB_BN] + 3,
                    .k = 72,
                    .margin = 8,
                    .alpha = {2, 0},
                    .beta = DGB_MINUS_ONE,
                    .batch = jobs / 2};
    check_product(cl, &many);
    many.batch = 0;
    many.n = jobs * p[DGB_BN] - 5;
    many.slices = 2;
    many.whole_blocks = jobs - 3;
    many.beta = DGB_ZERO;
    check_product(cl, &many);
}

static void check_row(const test_opencl *cl, const dgb_gemm_config *config, int first, int end)
{
    for (int layout = first; layout < end; layout++)
        check_layout(cl, config, layout);
    check_slices(cl, config, first);
    if (first < MISALIGNED && !config->variant->maps_tensors)
        check_padding(cl, config, first);
    printf("%cgemm %s %d x %d\n", dgb_types[config->type].prefix, config->variant->name,
           (int)config->parameter[DGB_BM], (int)config->parameter[DGB_BN]);
}

/* A CPU takes up to minutes to build a kernel meant for GPUs. It gets small blocks instead, and one
 * layout in each precision. */
static void check_small_tiles(const test_opencl *cl, dagblas_type type)
{
    static const int layouts[DGB_PRECISIONS] = {A_TRANSPOSED | B_TRANSPOSED, 0, MISALIGNED,
                                                MISALIGNED | A_TRANSPOSED | B_TRANSPOSED,
                                                A_TRANSPOSED};
    const int64_t part = dgb_types[type].compute == DAGBLAS_FLOAT ? 4 : 2;
    const dgb_gemm_config small = {.type = type,
                                   .variant = &dgb_gemm_tiled,
                                   .parameter = {4 * part, 4 * part, 8, part, part, 2}};
    check_row(cl, &small, layouts[type], layouts[type] + 1);
    if (dgb_types[type].is_complex)
        check_mirror(cl, &small, type == DAGBLAS_COMPLEX_DOUBLE);
}

static void check_rows(dagblas_type type)
{
    test_opencl cl = test_opencl_open(0);
    const dgb_device *device = NULL;
    CHECK_OK(dgb_device_get(cl.device, &device));
    int checked = 0;
    for (int row = 0; row < dgb_gemm_config_count; row++) {
        const dgb_gemm_config *config = &dgb_gemm_configs[row];
        if (config->type != type || !dgb_gemm_fits(config, device) ||
            !(device->is_gpu || config->variant->takes_any_layout))
            continue;
        check_row(&cl, config, 0, config->variant->maps_tensors ? MISALIGNED : LAYOUTS);
        for (int side = 0; side < 2 && type != DAGBLAS_HALF && config->variant->mirrors; side++)
            check_mirror(&cl, config, side);
        if (config->variant->maps_tensors)
            check_many_jobs(&cl, config, device);
        else if (type == DAGBLAS_HALF)
            check_mixed_alignment(&cl, config);
        checked++;
    }
    CHECK_EQUAL(checked > 0, dgb_device_supports(device, type));
    if (checked == 0)
        SKIP_FOR_LACK_OF_DOUBLES("this precision");
    else if (!device->is_gpu)
        check_small_tiles(&cl, type);
    test_opencl_close(&cl);
}

static void hgemm(void)
{
    check_rows(DAGBLAS_HALF);
}

static void sgemm(void)
{
    check_rows(DAGBLAS_FLOAT);
}

static void dgemm(void)
{
    check_rows(DAGBLAS_DOUBLE);
}

static void cgemm(void)
{
    check_rows(DAGBLAS_COMPLEX_FLOAT);
}

static void zgemm(void)
{
    check_rows(DAGBLAS_COMPLEX_DOUBLE);
}

int main(int argc, char **argv)
{
    const test_case cases[] = {TEST_CASE(hgemm), TEST_CASE(sgemm), TEST_CASE(dgemm),
                               TEST_CASE(cgemm), TEST_CASE(zgemm)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
