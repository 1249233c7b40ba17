/* Options, sizes, leading dimensions and increments that are out of range. */
#include "tests/arguments/probe.h"

static void refuse_integer(probe *p, int64_t value)
{
    set_integer(p, value);
    expect_refusal(p, p->which->invalid, p->which->name);
}

static void spoil_option(probe *p)
{
    if (p->which->kind != OPTION)
        return;
    refuse_integer(p, 0);
    refuse_integer(p, p->which->first - 1);
    refuse_integer(p, p->which->last + 1);

    /* Complex rank-k updates have only one of the two transpositions. */
    const family *description = p->problem->family;
    if (p->which->invalid == DAGBLAS_INVALID_TRANS && description->level == 3 &&
        test_is_complex(p->entry->type))
        refuse_integer(p, description->structure == HERMITIAN ? DAGBLAS_TRANS : DAGBLAS_CONJ_TRANS);
}

void bad_options(void)
{
    for_each_parameter(spoil_option);
}

static bool is_size(const parameter *which)
{
    return which->kind == SIZE || which->kind == GROUP_SIZE || which->kind == GROUP_COUNT;
}

static void spoil_size(probe *p)
{
    const problem *given = p->problem;
    if (!is_size(p->which))
        return;
    refuse_integer(p, INT64_MIN);
    refuse_integer(p, p->which->invalid == DAGBLAS_INVALID_K2 ? given->k1 - 2 : -1);
    switch (p->which->invalid) {
    case DAGBLAS_INVALID_K1:
        refuse_integer(p, given->m + 1);
        break;
    case DAGBLAS_INVALID_K2:
        refuse_integer(p, given->m);
        break;
    case DAGBLAS_INVALID_KERNEL_H:
        refuse_integer(p, 0);
        refuse_integer(p, (given->height + 2 * given->pad_h - 1) / given->dilation_h + 2);
        break;
    case DAGBLAS_INVALID_KERNEL_W:
        refuse_integer(p, 0);
        refuse_integer(p, (given->width + 2 * given->pad_w - 1) / given->dilation_w + 2);
        break;
    case DAGBLAS_INVALID_STRIDE_H:
    case DAGBLAS_INVALID_STRIDE_W:
    case DAGBLAS_INVALID_DILATION_H:
    case DAGBLAS_INVALID_DILATION_W:
        refuse_integer(p, 0);
        break;
    default:
        break;
    }
}

void bad_sizes(void)
{
    for_each_parameter(spoil_size);
}

static void refuse_step(probe *p, int64_t value)
{
    set_step(p, value);
    expect_refusal(p, p->which->invalid, p->which->step);
}

static void spoil_step(probe *p)
{
    if (p->which->step == NULL || p->problem->family->level == 1)
        return;
    const operand *x = operand_of(p->problem, p->which);
    refuse_step(p, 0);
    if (x->storage != VECTOR) {
        refuse_step(p, operand_run(x) - 1);
        refuse_step(p, -operand_run(x));
    }
}

void bad_steps(void)
{
    for_each_parameter(spoil_step);
}

/* The last two come to a multiple of 2^64 bytes, or to half of one, in some precision. */
static const int64_t huge[] = {INT64_MAX, INT64_C(1) << 62, INT64_C(1) << 60};

static void overflow_array(probe *p, int64_t value)
{
    const operand *x = operand_of(p->problem, p->which);
    const bool steps = p->which->step != NULL && (x->storage != VECTOR || x->rows > 1);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const int64_t signed_value = sign > 0 ? value : -value - (value == INT64_MAX);
        if (steps && (sign > 0 || x->storage == VECTOR)) {
            set_step(p, signed_value);
            expect_refusal(p, DAGBLAS_TOO_LARGE, name_in_messages(p->which));
        }
        if (p->entry->batching == STRIDED && !p->which->is_per_problem) {
            p->argument->stride = signed_value;
            expect_refusal(p, DAGBLAS_TOO_LARGE, name_in_messages(p->which));
        }
    }
}

/* A huge size is either too large in itself, or too large for a leading dimension or for m. */
static void overflow_size(probe *p, int64_t value)
{
    set_integer(p, value);
    const dagblas_status got = backend_submit(p->trial, &p->call);
    const bool blames_another = got >= DAGBLAS_INVALID_K1 && got <= DAGBLAS_INVALID_LDC;
    check_refusal(p, got, blames_another ? got : DAGBLAS_TOO_LARGE, NULL);
}

static void overflow(probe *p)
{
    for (size_t i = 0; i < sizeof huge / sizeof *huge; i++) {
        if (p->which->kind == ARRAY)
            overflow_array(p, huge[i]);
        if (is_size(p->which))
            overflow_size(p, huge[i]);
    }
}

void overflowing_sizes(void)
{
    for_each_parameter(overflow);
}
