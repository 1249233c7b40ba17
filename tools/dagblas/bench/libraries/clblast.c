/* CLBlast as it is installed, on the same queue and buffers as our kernels. */
#include "command.h"
#include "opencl.h"

static void *handle;

static const char *open_clblast(void)
{
    handle = load_first((const char *[]){"libclblast.so.1", "libclblast.so", NULL});
    return handle ? opencl_open() : "libclblast.so is not installed";
}

/* Its half routines sum in half, which is another operation, and it only declares the rotations. */
static void *find(const problem *p)
{
    return p->type == DAGBLAS_HALF || p->routine->formula == ROTATE
               ? NULL
               : find_symbol(handle, "CLBlast%s", capitalized_name(p).text);
}

static bool begin(trial *t)
{
    static const convention style = {.scalars = ALL_BY_VALUE,
                                     .result = RESULT_AFTER_SIZE,
                                     .wide_sizes = true,
                                     .array_offsets = true};
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    call_add_pointer(&t->call, &opencl_queue);
    call_add_pointer(&t->call, NULL); /* no event */
    return true;
}

static bool submit(trial *t)
{
    const int status = call_make(&t->call);
    return status == 0 || FAIL("CLBlast returned status %d", status);
}

const library clblast = {.name = "clblast",
                         .places = ON_DEVICE,
                         .open = open_clblast,
                         .find = find,
                         .memory = opencl_memory,
                         .begin = begin,
                         .submit = submit,
                         .wait = opencl_wait};
