/* The triangular systems of exact.h that are made to break shortcuts. */
#include <math.h>
#include <stdlib.h>

#include "tests/level3/exact.h"
#include "tests/support/check.h"

/* One column b, followed by a lower triangle a. All is 0. */
static dgb_op make_system(dgb_opcode code, dagblas_type type, int64_t order)
{
    void *array = test_allocate(order * (order + 1), test_size_of(type));
    dgb_op op = {.code = code, .type = type, .alpha = DGB_ONE};
    op.a = op.b = dgb_vector_view(type, DGB_READ_WRITE, array, 0, order, 1);
    op.a.use = DGB_READ;
    op.a.offset = op.a.cols = order;
    op.a.structure = DGB_TRIANGULAR;
    op.a.part = DGB_LOWER;
    return op;
}

static void set_a(const dgb_op *op, int64_t row, int64_t col, test_number value)
{
    test_store(op->type, op->a.base, op->a.offset + row + col * op->a.ld, value);
}

static void run_system(exact_runner *run, const dgb_op *op)
{
    run(op, op->b.base, (size_t)(op->a.rows * (op->a.rows + 1)) * test_size_of(op->type));
}

/* The reciprocal of the first overflows, and that of the second loses digits. */
void exact_check_extreme_diagonal(exact_runner *run, dagblas_type type, int64_t order)
{
    const bool is_double = dgb_types[type].needs_double;
    const long double tiny = is_double ? 0x3p-1060L : 0x3p-140L;
    const long double huge = is_double ? 0x3p1022L : 0x3p126L;
    const dgb_op op = make_system(DGB_TRSM, type, order);
    for (int64_t i = 0; i < order; i++) {
        const long double diagonal = i == 3 ? tiny : i == order - 2 ? huge : 2;
        set_a(&op, i, i, diagonal);
        test_store(type, op.b.base, i, diagonal * 1.25L);
    }
    run_system(run, &op);
    for (int64_t i = 0; i < order; i++)
        CHECK_THAT(test_load(type, op.b.base, i) == 1.25L, "%ctrsm: row %ld is %Lg",
                   dgb_types[type].prefix, (long)i, creall(test_load(type, op.b.base, i)));
    free(op.b.base);
}

static void check_infinity(exact_runner *run, const dgb_op *op, int64_t infinite_row)
{
    const int64_t order = op->a.rows;
    for (int64_t i = 0; i < order; i++) {
        for (int64_t j = 0; j <= i; j++)
            set_a(op, i, j, 1);
        test_store(op->type, op->b.base, i, i == infinite_row ? INFINITY : 1);
    }
    run_system(run, op);
    for (int64_t i = 0; i < infinite_row; i++)
        CHECK(test_load(op->type, op->b.base, i) == (op->code == DGB_TRMM ? i + 1 : i == 0));
    const long double own = creall(test_load(op->type, op->b.base, infinite_row));
    CHECK(test_is_complex(op->type) ? !isfinite(own) : own == INFINITY);
}

void exact_check_infinity_stays_below(exact_runner *run, dagblas_type type, int64_t order)
{
    for (int solves = 0; solves < 2; solves++) {
        const dgb_op op = make_system(solves ? DGB_TRSM : DGB_TRMM, type, order);
        check_infinity(run, &op, 19);
        check_infinity(run, &op, order - 1);
        free(op.b.base);
    }
}

/* x(i) = x(i - 1) + 1/4 from 2048 on, where halves are 2 apart: a rounded x would never grow. */
void exact_check_half_rounds_once(exact_runner *run, int64_t order)
{
    const dgb_op op = make_system(DGB_TRSM, DAGBLAS_HALF, order);
    for (int64_t i = 0; i < order; i++) {
        set_a(&op, i, i, 1);
        if (i > 0)
            set_a(&op, i, i - 1, -1);
        test_store(op.type, op.b.base, i, i == 0 ? 2048 : 0.25L);
    }
    run_system(run, &op);
    for (int64_t i = 0; i < order; i++)
        CHECK(test_load(op.type, op.b.base, i) == test_round(op.type, 2048 + 0.25L * i));
    free(op.b.base);
}
