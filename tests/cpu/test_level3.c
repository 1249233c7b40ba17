/* Level 3 on the CPU: each route to the system's BLAS, and the guards around it. */
#include <string.h>
#include <sys/mman.h>

#include "codelets/cpu/cpu.h"
#include "tests/level3/exact.h"
#include "tests/support/check.h"

static void run(const dgb_op *op, void *array, size_t bytes)
{
    (void)array;
    (void)bytes;
    CHECK_OK(dgb_cpu_run(op));
}

static void copy_columns(const dgb_view *to, const dgb_view *from)
{
    const int64_t size = dgb_size_of(from->type);
    for (int64_t j = 0; j < from->cols; j++)
        memcpy((char *)dgb_view_address(to) + j * to->ld * size,
               (char *)dgb_view_address(from) + j * from->ld * size, (size_t)(from->rows * size));
}

/* Moves the operands to a sparse mapping, where their columns are 2^31 elements apart. */
static void run_far_apart(const dgb_op *op, void *array, size_t bytes)
{
    enum { MOST_COLUMNS = 4, OPERAND_SPACING = 16 };
    const int64_t ld = (int64_t)1 << 31;
    const size_t span = (size_t)(MOST_COLUMNS * ld * dgb_size_of(op->type));
    void *mapping = mmap(NULL, span, PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(mapping != MAP_FAILED);
    dgb_op far = *op;
    for (int64_t i = 0; i < DGB_OPERANDS && op->operand[i].use != DGB_UNUSED; i++) {
        far.operand[i].base = mapping;
        far.operand[i].offset = i * OPERAND_SPACING;
        far.operand[i].ld = ld;
        copy_columns(&far.operand[i], &op->operand[i]);
    }
    run(&far, array, bytes);
    copy_columns(&op->operand[dgb_op_output(op)], &far.operand[dgb_op_output(op)]);
    CHECK_EQUAL(munmap(mapping, span), 0);
}

static void check_precisions(exact_case c, unsigned variants)
{
    c.largest_divisor = 2;
    for (c.type = DAGBLAS_HALF; (int)c.type < DGB_PRECISIONS; c.type++)
        exact_check_some(&c, variants);
}

static void check_every_opcode(exact_runner *runner, unsigned variants)
{
    static const dgb_opcode general[] = {DGB_GEMM, DGB_SYMM, DGB_TRMM, DGB_TRSM};
    for (size_t i = 0; i < COUNT_OF(general); i++)
        check_precisions((exact_case){general[i], .m = 4, .n = 3, .k = 2, .run = runner}, variants);
    exact_case triangle = {DGB_GEMM, .m = 4, .n = 4, .k = 3, .is_triangle = true, .run = runner};
    check_precisions(triangle, variants);
    triangle.code = DGB_RANK2K;
    check_precisions(triangle, variants);
}

static void every_variant_is_exact(void)
{
    check_every_opcode(run, EXACT_VARIANTS);
}

static void columns_may_be_far_apart(void)
{
    check_every_opcode(run_far_apart, 8);
}

static void triangles_are_split(void)
{
    check_precisions(
        (exact_case){DGB_GEMM, .m = 131, .n = 131, .k = 2, .is_triangle = true, .run = run}, 6);
    check_precisions((exact_case){DGB_TRSM, .m = 259, .n = 2, .run = run}, 6);
    check_precisions((exact_case){DGB_TRMM, .m = 259, .n = 2, .run = run}, 6);
    check_precisions((exact_case){DGB_TRSM, .m = 9, .n = 2, .batch = 3, .run = run}, 6);
}

/* Half always goes through copies. */
static void copies_come_in_blocks(void)
{
    exact_case c = {DGB_SYMM, DAGBLAS_HALF, .m = 1027, .n = 1, .run = run};
    exact_check_some(&c, 2);
    c = (exact_case){DGB_GEMM, DAGBLAS_HALF, .m = 2, .n = 1027, .k = 3, .run = run};
    exact_check_some(&c, 2);
    c = (exact_case){DGB_RANK2K, DAGBLAS_HALF, 1027, 1027, 1, .is_triangle = true, .run = run};
    exact_check_some(&c, 2);
}

static void extremes_survive(void)
{
    exact_check_half_rounds_once(run, 300);
    for (dagblas_type type = DAGBLAS_HALF; (int)type < DGB_PRECISIONS; type++) {
        exact_check_infinity_stays_below(run, type, 70);
        if (type != DAGBLAS_HALF)
            exact_check_extreme_diagonal(run, type, 70);
    }
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {
        TEST_CASE(every_variant_is_exact), TEST_CASE(columns_may_be_far_apart),
        TEST_CASE(triangles_are_split), TEST_CASE(copies_come_in_blocks),
        TEST_CASE(extremes_survive)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
