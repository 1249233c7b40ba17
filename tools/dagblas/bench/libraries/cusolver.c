/* cuSOLVER's factorisations: on the device, and between copies of the whole matrix. */
#include "cublas.h"

#include "command.h"

enum { LOWER_TRIANGLE = 0, UPPER_TRIANGLE = 1 };

static void *handle, *session;

static bool cusolver_ok(int status)
{
    return status == 0 || FAIL("cuSOLVER returned status %d", status);
}

static const char *open_cusolver(void)
{
    if (session)
        return NULL;
    const char *obstacle = cublas_load();
    if (obstacle)
        return obstacle;
    int (*create)(void **session);
    handle = cuda_load("cusolver");
    if (!handle || !bind_symbol(handle, "cusolverDnCreate", &create))
        return "libcusolver.so is not installed";
    return cusolver_ok(create(&session)) ? NULL : "cuSOLVER did not start";
}

static void *find(const problem *p)
{
    return find_symbol(handle, "cusolverDn%s", name_with_lists(p).text);
}

static bool suits(const problem *p)
{
    return p->routine->formula == CHOLESKY || (p->routine->formula == LU && p->batch == 0);
}

/* A routine and the query for its workspace begin alike. */
static void add_matrix(call *c, const problem *p, void *array)
{
    const bool is_lu = p->routine->formula == LU;
    call_add_pointer(c, session);
    call_add_int(c, is_lu ? (int)p->m : p->uplo == 'L' ? LOWER_TRIANGLE : UPPER_TRIANGLE);
    call_add_int(c, (int)p->operands[C].cols);
    call_add_pointer(c, array);
    call_add_int(c, (int)p->m);
}

static bool add_workspace(call *c, const problem *p, void *array)
{
    void *function = find_symbol(handle, "cusolverDn%s_bufferSize", name_with_lists(p).text);
    if (!function)
        return FAIL("cuSOLVER does not tell the size of its workspace");
    int elements = 0;
    call query;
    call_begin(&query, function);
    add_matrix(&query, p, array);
    call_add_pointer(&query, &elements);
    if (!call_finish(&query) || !cusolver_ok(call_make(&query)))
        return false;
    void *workspace = cuda_scratch(((size_t)elements + 1) * precisions[p->type].size);
    call_add_pointer(c, workspace);
    if (p->routine->formula == LU)
        return workspace != NULL;
    call_add_int(c, elements);
    return workspace != NULL;
}

static bool add_arguments(call *c, const problem *p, void *const arrays[OPERANDS])
{
    void *matrix = p->batch > 0 ? cuda_list_of_members(p, C, arrays[C]) : arrays[C];
    add_matrix(c, p, matrix);
    if (!matrix || (p->batch == 0 && !add_workspace(c, p, matrix)))
        return false;
    if (p->routine->formula == LU)
        call_add_pointer(c, arrays[B]);
    call_add_pointer(c, arrays[INFO]);
    if (p->batch > 0)
        call_add_int(c, (int)p->batch);
    return true;
}

/* ---- On the device ---- */

static bool begin(trial *t)
{
    return add_arguments(&t->call, t->problem, t->arrays);
}

static bool submit(trial *t)
{
    return cusolver_ok(call_make(&t->call));
}

const library cusolver = {.name = "cusolver",
                          .places = ON_DEVICE,
                          .has_fortran_pivots = true,
                          .suits = suits,
                          .open = open_cusolver,
                          .find = find,
                          .memory = cuda_device_memory,
                          .begin = begin,
                          .restore = cuda_restore,
                          .submit = submit,
                          .wait = cuda_wait};

/* ---- From and to the host ---- */

static bool begin_with_copies(trial *t)
{
    for (int name = B; name < OPERANDS; name++)
        if (!space_reserve(&cuda_memory, name, operand_bytes(&t->problem->operands[name])))
            return false;
    return add_arguments(&t->call, t->problem, cuda_memory.arrays);
}

/* The copies block, and so wait for the call. Pivots and infos are half as wide as ours. */
static bool submit_with_copies(trial *t)
{
    const operand *x = t->problem->operands;
    bool ok =
        cuda_memory.upload(cuda_memory.arrays[C], t->arrays[C], operand_bytes(&x[C])) && submit(t);
    for (int name = B; name < OPERANDS && ok; name++)
        ok = x[name].count == 0 ||
             cuda_memory.download(t->arrays[name], cuda_memory.arrays[name],
                                  operand_bytes(&x[name]) / (name == C ? 1 : 2));
    return ok;
}

const library cusolver_with_copies = {.name = "cusolver-copy",
                                      .places = ON_HOST,
                                      .has_fortran_pivots = true,
                                      .suits = suits,
                                      .open = open_cusolver,
                                      .find = find,
                                      .memory = cuda_host_memory,
                                      .begin = begin_with_copies,
                                      .submit = submit_with_copies};
