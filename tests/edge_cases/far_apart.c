/* Leading dimensions and increments of 2^31. A small trial's operands move to a huge, almost empty
 * space for the call, and back to be checked. */
#include "tests/edge_cases/cases.h"
#include "tests/edge_cases/example.h"
#include "tests/support/opencl.h"

#include <string.h>
#include <sys/mman.h>

#define FAR_STEP (INT64_C(1) << 31)
/* Each parameter has a slot of its own in each column of the space. */
enum { SLOT_ELEMENTS = 8, COLUMN_BYTES = 4096, LARGEST_ELEMENT = 16 };

/* A host space has three columns of any type. A buffer has two of half, which every routine's
 * kernel shares with the other precisions: that alone takes 4 GiB. */
static char *host_space;
static cl_mem device_space;

static size_t space_bytes(void)
{
    const int64_t column = FAR_STEP * (backend_uses_buffers ? 2 : LARGEST_ELEMENT);
    return (size_t)(column * (backend_uses_buffers ? 1 : 2) + COLUMN_BYTES);
}

/* Only the starts of the columns are mapped, so any other access faults. */
static void open_host_space(void)
{
    host_space = mmap(NULL, space_bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(host_space != MAP_FAILED);
    for (size_t at = 0; at < space_bytes(); at += 2 * FAR_STEP)
        CHECK_EQUAL(mprotect(host_space + at, COLUMN_BYTES, PROT_READ | PROT_WRITE), 0);
}

static void open_device_space(void)
{
    cl_context context = NULL;
    CHECK_CL(clGetCommandQueueInfo(backend_venue().queue, CL_QUEUE_CONTEXT, sizeof(cl_context),
                                   &context, NULL));
    cl_int error = CL_SUCCESS;
    device_space = clCreateBuffer(context, CL_MEM_READ_WRITE, space_bytes(), NULL, &error);
    CHECK(error == CL_SUCCESS || error == CL_INVALID_BUFFER_SIZE);
}

static void copy_run(const array *memory, size_t near, size_t far, size_t bytes, bool outward)
{
    if (!backend_uses_buffers) {
        char *here = (char *)memory->host + near, *there = host_space + far;
        memcpy(outward ? there : here, outward ? here : there, bytes);
        return;
    }
    cl_command_queue queue = backend_venue().queue;
    CHECK_CL(clFinish(queue));
    CHECK_CL(clEnqueueCopyBuffer(queue, outward ? memory->buffer : device_space,
                                 outward ? device_space : memory->buffer, outward ? near : far,
                                 outward ? far : near, bytes, 0, NULL, NULL));
    CHECK_CL(clFinish(queue));
}

static void move_operands(const trial *t, call *c, bool outward)
{
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        if (which->step == NULL || which->typing != OWN_TYPE)
            continue;
        const operand *x = operand_of(t->problems, which);
        const size_t size = test_size_of(x->array->type);
        const int64_t slot = (int64_t)i * SLOT_ELEMENTS;
        for (int64_t run = 0; run < operand_runs(x); run++)
            copy_run(x->array, (size_t)(x->offset + run * x->step) * size,
                     (size_t)(slot + run * FAR_STEP) * size, (size_t)operand_run(x) * size,
                     outward);
        c->arguments[i].step = FAR_STEP;
        c->arguments[i].buffer = device_space;
        c->arguments[i].offset = slot;
        c->arguments[i].address = backend_uses_buffers ? NULL : host_space + (size_t)slot * size;
    }
}

static void call_far_apart(const entry *e)
{
    if (entry_find(e, "n") < 0 || entry_has_lists(e) ||
        (backend_uses_buffers && e->type != DAGBLAS_HALF))
        return;
    const operand strided = {.step = 2};
    trial *t = begin(e, (problem){.m = 2,
                                  .n = backend_uses_buffers ? 2 : 3,
                                  .k = 2,
                                  .kl = 1,
                                  .ku = 1,
                                  .k2 = 1,
                                  .alpha = 2,
                                  .beta = 3,
                                  .x = strided,
                                  .y = strided,
                                  .z = strided});
    trial_predict(t);
    backend_lend(t);
    call c = call_of(t);
    move_operands(t, &c, true);
    CHECK_OK(backend_submit(t, &c));
    CHECK_OK(backend_wait(t));
    move_operands(t, &c, false);
    call_destroy(&c);
    CHECK_THAT(backend_collect(t) && trial_is_right(t), "%s is wrong with steps of 2^31", e->name);
    trial_destroy(t);
}

void offsets_have_64_bits(void)
{
    if (backend_uses_buffers)
        open_device_space();
    else
        open_host_space();
    if (host_space == NULL && device_space == NULL) {
        SKIP("the device allows no buffer of more than 4 GiB");
        return;
    }
    for_entries("*", call_far_apart);
    if (backend_uses_buffers)
        CHECK_CL(clReleaseMemObject(device_space));
    else
        CHECK_EQUAL(munmap(host_space, space_bytes()), 0);
}
