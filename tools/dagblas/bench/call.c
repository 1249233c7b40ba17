#include "call.h"

#include "command.h"

#include <string.h>

enum { CUDA_HALF = 2 };

static ffi_type *float_pair[] = {&ffi_type_float, &ffi_type_float, NULL};
static ffi_type *double_pair[] = {&ffi_type_double, &ffi_type_double, NULL};
static ffi_type complex_float = {.type = FFI_TYPE_STRUCT, .elements = float_pair};
static ffi_type complex_double = {.type = FFI_TYPE_STRUCT, .elements = double_pair};

static ffi_type *const scalar_types[PRECISIONS] = {
    &ffi_type_float, &ffi_type_float, &ffi_type_double, &complex_float, &complex_double};

void call_begin(call *c, void *function)
{
    *c = (call){.return_type = &ffi_type_sint};
    memcpy(&c->function, &function, sizeof function);
}

static union argument *add(call *c, ffi_type *type)
{
    c->types[c->count] = type;
    c->addresses[c->count] = &c->values[c->count];
    return &c->values[c->count++];
}

void call_add_int(call *c, int value)
{
    add(c, &ffi_type_sint)->narrow = value;
}

void call_add_pointer(call *c, const void *value)
{
    add(c, &ffi_type_pointer)->pointer = value;
}

static void add_wide(call *c, int64_t value)
{
    add(c, &ffi_type_sint64)->wide = value;
}

/* The options accept no size beyond an int. */
static void add_size(call *c, const convention *style, int64_t value)
{
    if (style->wide_sizes)
        add_wide(c, value);
    else
        call_add_int(c, (int)value);
}

static void add_scalar(call *c, const convention *style, dagblas_type type, double value)
{
    union scalar *held = &c->scalars[c->scalar_count++];
    *held = precisions[type].real == DAGBLAS_DOUBLE ? (union scalar){.in_double = {value}}
                                                    : (union scalar){.in_float = {(float)value}};
    if (style->scalars == BY_ADDRESS ||
        (style->scalars == REAL_BY_VALUE && precisions[type].is_complex)) {
        call_add_pointer(c, held);
    } else {
        c->types[c->count] = scalar_types[type];
        c->addresses[c->count++] = held;
    }
}

static void add_flag(call *c, const convention *style, parameter which, char letter)
{
    static const struct {
        parameter which;
        char letter;
        int cblas, cuda;
    } flags[] = {
        {SIDE, 'L', DAGBLAS_LEFT, 0},          {SIDE, 'R', DAGBLAS_RIGHT, 1},
        {UPLO, 'L', DAGBLAS_LOWER, 0},         {UPLO, 'U', DAGBLAS_UPPER, 1},
        {TRANS_A, 'N', DAGBLAS_NO_TRANS, 0},   {TRANS_A, 'T', DAGBLAS_TRANS, 1},
        {TRANS_A, 'C', DAGBLAS_CONJ_TRANS, 2}, {DIAG, 'N', DAGBLAS_NON_UNIT, 0},
    };
    for (int i = 0; i < LENGTH(flags); i++)
        if (flags[i].which == which && flags[i].letter == letter)
            call_add_int(c, style->cuda_flags ? flags[i].cuda : flags[i].cblas);
}

static void add_address(call *c, const convention *style, operand_name name,
                        void *const arrays[OPERANDS])
{
    c->arrays[c->array_count++] = (struct array_argument){c->count, name};
    call_add_pointer(c, arrays[name]);
    if (style->array_offsets)
        add_wide(c, 0);
    if (style->half_tags)
        call_add_int(c, CUDA_HALF);
}

static void add_array(call *c, const convention *style, const problem *p, operand_name name,
                      void *const arrays[OPERANDS])
{
    const operand *x = &p->operands[name];
    add_address(c, style, name, arrays);
    if (x->storage != PACKED)
        add_size(c, style, x->structure == VECTOR || x->structure == DIVISORS ? 1 : x->rows);
    if (p->batch > 0 && !style->lists_members)
        add_wide(c, x->rows * x->cols);
}

static void add_result(call *c, const convention *style, const problem *p,
                       void *const arrays[OPERANDS])
{
    const dagblas_type type = p->operands[C].type;
    if (style->result == REAL_RESULT_RETURNED && !precisions[type].is_complex) {
        c->return_type = finds_index(p->routine) ? &ffi_type_sint64 : scalar_types[type];
        c->returned_result = arrays[C];
    } else if (style->result != RESULT_AFTER_SIZE) {
        add_address(c, style, C, arrays);
    }
}

static void add_parameter(call *c, const convention *style, const problem *p, parameter which,
                          void *const arrays[OPERANDS])
{
    const char letters[] = {[SIDE] = p->side,
                            [UPLO] = p->uplo,
                            [TRANS_A] = p->trans_a,
                            [TRANS_B] = p->trans_b,
                            [DIAG] = 'N'};
    const int64_t sizes[] = {[SIZE_M] = p->m, [SIZE_N] = p->n, [SIZE_K] = p->k, [BATCH] = p->batch};
    switch (which) {
    case SIZE_M:
    case SIZE_N:
    case SIZE_K:
    case BATCH:
        add_size(c, style, sizes[which]);
        if (style->result == RESULT_AFTER_SIZE && routine_takes(p->routine, RESULT))
            add_address(c, style, C, arrays);
        break;
    case WHOLE_MATRIX:
        call_add_int(c, DAGBLAS_FULL);
        break;
    case WHICH_NORM:
        call_add_int(c, (int)p->routine->norm);
        break;
    case ALPHA:
    case BETA:
        add_scalar(c, style, p->type, which == ALPHA ? p->alpha : p->beta);
        break;
    case REAL_ALPHA:
    case REAL_BETA:
        add_scalar(c, style, precisions[p->type].real, which == REAL_ALPHA ? p->alpha : p->beta);
        break;
    case ROTATION_B:
        add_address(c, style, B, arrays);
        break;
    case ARRAY_A:
    case ARRAY_B:
    case ARRAY_C:
        add_array(c, style, p, (operand_name)(which - ARRAY_A), arrays);
        break;
    case PIVOTS:
        add_address(c, style, B, arrays);
        if (p->batch > 0)
            add_wide(c, p->depth);
        break;
    case INFOS:
        add_address(c, style, INFO, arrays);
        break;
    case RESULT:
        add_result(c, style, p, arrays);
        break;
    default:
        add_flag(c, style, which == TRANS_B ? TRANS_A : which, letters[which]);
    }
}

void call_add_problem(call *c, const convention *style, const problem *p,
                      void *const arrays[OPERANDS])
{
    if (p->routine->level > 1 && !style->cuda_flags)
        call_add_int(c, DAGBLAS_COL_MAJOR);
    for (const parameter *next = p->routine->parameters; *next != END; next++)
        add_parameter(c, style, p, *next, arrays);
    if (style->out_of_place_trmm && p->routine->formula == MULTIPLY && p->routine->level == 3)
        add_array(c, style, p, C, arrays);
}

bool call_finish(call *c)
{
    return ffi_prep_cif(&c->interface, FFI_DEFAULT_ABI, c->count, c->return_type, c->types) ==
               FFI_OK ||
           FAIL("libffi cannot make this call");
}

void call_move(call *c, void *const arrays[OPERANDS])
{
    for (const struct array_argument *a = c->arrays; a < c->arrays + c->array_count; a++)
        c->values[a->position].pointer = arrays[a->name];
    if (c->returned_result)
        c->returned_result = arrays[C];
}

int call_make(call *c)
{
    /* libffi may replace entries of the list that it is given. */
    void *addresses[MAX_ARGUMENTS];
    memcpy(addresses, c->addresses, sizeof addresses);
    union {
        ffi_sarg status;
        double result;
    } returned = {0};
    ffi_call(&c->interface, c->function, &returned, addresses);
    if (c->returned_result)
        memcpy(c->returned_result, &returned, c->return_type->size);
    return (int)returned.status;
}
