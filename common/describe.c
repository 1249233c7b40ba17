#include "common/describe.h"

#include "common/describe/steps.h"

#include <stdlib.h>

static dgb_scalar_source source_of(const dgb_args *args, const dgb_scalar_arg *scalar)
{
    const int64_t count = dgb_has_lists(args) ? args->batch_count : 1;
    if (scalar->form != DGB_ADDRESS || !scalar->address || count == 0)
        return (dgb_scalar_source){0};
    return (dgb_scalar_source){scalar->address, count * dgb_size_of(dgb_types[args->type].compute)};
}

static dagblas_status take_steps(const dgb_args *args, dgb_description *description)
{
    if (args->batching == DGB_GROUPED) {
        DGB_TRY(dgb_describe_groups(args, description));
    } else {
        DGB_TRY(dgb_describe_one(args, description->ops));
        description->count = description->ops->code != DGB_NOTHING;
        if (description->count == 0 && args->batching == DGB_SINGLE)
            description->idle_output = &description->ops->operand[dgb_op_output(description->ops)];
    }
    DGB_TRY(dgb_check_addresses(args, description));
    DGB_TRY(dgb_check_overlaps(args, description));
    for (int64_t i = 0; i < description->count; i++)
        dgb_normalize(&description->ops[i]);
    description->alpha = source_of(args, &args->alpha);
    description->beta = source_of(args, &args->beta);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_describe(const dgb_args *args, dgb_description *description)
{
    description->name = args->name;
    description->ops = &description->single;
    description->count = 0;
    description->idle_output = NULL;
    const dagblas_status status = take_steps(args, description);
    if (status != DAGBLAS_SUCCESS)
        dgb_description_free(description);
    return status;
}

void dgb_description_free(dgb_description *description)
{
    if (description->ops != &description->single)
        free(description->ops);
    description->ops = &description->single;
    description->count = 0;
}
