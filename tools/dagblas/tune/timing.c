#include "timing.h"

#include "bench/measure.h"
#include "command.h"

static bool is_in_use(const product *p, const candidate *c)
{
    candidate used;
    return !c || (dagblas_cl_get_parameters(p->device, p->type, "gemm", &used) == DAGBLAS_SUCCESS &&
                  same_candidate(&used, c));
}

bool put_in_use(const product *p, const candidate *c)
{
    if (!c)
        return dagblas_cl_reset_parameters(p->device, p->type) == DAGBLAS_SUCCESS;
    return dagblas_cl_set_parameters(p->device, p->type, c->kernel, c->count, c->names,
                                     c->values) == DAGBLAS_SUCCESS &&
           is_in_use(p, c);
}

timing time_candidate(const product *p, const candidate *c)
{
    const effort limit = {.runs = 5, .seconds = 0.15};
    if (!put_in_use(p, c))
        return (timing){.outcome = REFUSED};
    problem task = {&routines[GEMM_ROUTINE],
                    p->type,
                    DATA_DEVICE,
                    ONE_CALL,
                    .calls = 1,
                    .m = p->m,
                    .n = p->n,
                    .k = p->k,
                    .trans_a = p->trans_a,
                    .trans_b = p->trans_b};
    problem_complete(&task);
    verifier check;
    measurement result = {.library = &our_kernels, .problem = &task};
    const bool has_run = (verifier_create(&check, &task) || FAIL("out of memory")) &&
                         measure(&result, &check, limit);
    verifier_destroy(&check);
    if (!has_run || !is_in_use(p, c))
        return (timing){.outcome = FAILED};
    if (result.error > 1)
        return (timing){.outcome = WRONG};
    return (timing){RIGHT, result.best, task.work / result.best};
}
