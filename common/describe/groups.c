/* A grouped batch is one listed batch for each group. */
#include "common/describe/steps.h"

#include <stdlib.h>

static dagblas_status check_lists(const dgb_args *args)
{
    const dgb_groups *groups = args->groups;
    const struct {
        dagblas_status status;
        const void *list;
    } lists[] = {
        {DAGBLAS_INVALID_TRANSA, groups->transa},
        {DAGBLAS_INVALID_TRANSB, groups->transb},
        {DAGBLAS_INVALID_M, groups->m},
        {DAGBLAS_INVALID_N, groups->n},
        {DAGBLAS_INVALID_K, groups->k},
        {DAGBLAS_INVALID_LDA, groups->lda},
        {DAGBLAS_INVALID_LDB, groups->ldb},
        {DAGBLAS_INVALID_LDC, groups->ldc},
        {DAGBLAS_INVALID_GROUP_SIZE, groups->group_size},
    };
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        if (!lists[i].list)
            return DGB_REFUSE(args, lists[i].status, "%s is NULL",
                              dgb_argument_name(lists[i].status));
    return DAGBLAS_SUCCESS;
}

/* A NULL list stays NULL, to be refused if it is referenced. */
static const void *skip(const void *list, int64_t count, size_t size)
{
    return list ? (const char *)list + (size_t)count * size : NULL;
}

static dgb_args args_of_group(const dgb_args *args, int64_t group, int64_t first_problem)
{
    const dgb_groups *groups = args->groups;
    const size_t scalar_size = (size_t)dgb_size_of(dgb_types[args->type].compute);
    dgb_args one = *args;
    one.transa = groups->transa[group];
    one.transb = groups->transb[group];
    one.m = groups->m[group];
    one.n = groups->n[group];
    one.k = groups->k[group];
    one.a.ld = groups->lda[group];
    one.b.ld = groups->ldb[group];
    one.c.ld = groups->ldc[group];
    one.batch_count = groups->group_size[group];
    one.alpha.address = skip(args->alpha.address, group, scalar_size);
    one.beta.address = skip(args->beta.address, group, scalar_size);
    for (dgb_array_arg *array = one.operand; array < one.operand + DGB_OPERANDS; array++) {
        if (args->in_buffers)
            array->offsets = skip(array->offsets, first_problem, sizeof(int64_t));
        else
            array->pointers = skip(array->pointers, first_problem, sizeof(void *));
    }
    return one;
}

static dagblas_status describe_group(const dgb_args *args, int64_t group, int64_t first_problem,
                                     dgb_op *op)
{
    const dgb_args one = args_of_group(args, group, first_problem);
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_GROUP_SIZE, one.batch_count));
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_GROUP_SIZE, first_problem + one.batch_count));
    return dgb_describe_one(&one, op);
}

dagblas_status dgb_describe_groups(const dgb_args *args, dgb_description *description)
{
    const int64_t group_count = args->batch_count;
    DGB_TRY(dgb_check_layout(args));
    DGB_TRY(dgb_check_count(args, DAGBLAS_INVALID_GROUP_COUNT, group_count));
    if (group_count == 0)
        return DAGBLAS_SUCCESS;
    DGB_TRY(check_lists(args));
    description->ops = calloc((size_t)group_count, sizeof *description->ops);
    if (!description->ops)
        return DGB_FAIL_NO_MEMORY();

    int64_t first_problem = 0;
    for (int64_t group = 0; group < group_count; group++) {
        dgb_op *op = &description->ops[description->count];
        const dagblas_status status = describe_group(args, group, first_problem, op);
        if (status != DAGBLAS_SUCCESS)
            return DGB_FAIL(status, "%s, in group %" PRId64, dagblas_last_error(), group);
        description->count += op->code != DGB_NOTHING;
        first_problem += args->groups->group_size[group];
    }
    return DAGBLAS_SUCCESS;
}
