#include "link.h"

#include "libraries/opencl.h"
#include "run.h"

#include <math.h>

enum { BYTES = 64 << 20, TRIES = 6 };

/* One direction, on a queue of its own. */
typedef struct route {
    cl_command_queue queue;
    cl_mem on_device, locked;
    void *host;
} route;

/* Seconds a byte. `both` is for a byte each way at once. */
typedef struct link_costs {
    double up, down, both;
} link_costs;

/* Close it either way. */
static bool open_route(route *r)
{
    cl_context context = NULL;
    cl_device_id device = NULL;
    clGetCommandQueueInfo(opencl_queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
    clGetCommandQueueInfo(opencl_queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
    cl_int status = CL_SUCCESS;
    r->queue = clCreateCommandQueue(context, device, 0, &status);
    if (r->queue)
        r->on_device = clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, &status);
    if (r->on_device)
        r->locked = clCreateBuffer(context, CL_MEM_ALLOC_HOST_PTR, BYTES, NULL, &status);
    if (r->locked)
        r->host = clEnqueueMapBuffer(r->queue, r->locked, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                     BYTES, 0, NULL, NULL, &status);
    if (!opencl_ok(status, "preparing to measure the link"))
        return false;
    /* Pages that were never written may all be the same page. */
    operand_fill(
        &(operand){.rows = BYTES / sizeof(double), .cols = 1, .count = 1, .type = DAGBLAS_DOUBLE},
        r->host);
    return opencl_ok(
        clEnqueueWriteBuffer(r->queue, r->on_device, CL_TRUE, 0, BYTES, r->host, 0, NULL, NULL),
        "a copy to the device");
}

static void close_route(const route *r)
{
    if (r->host)
        clEnqueueUnmapMemObject(r->queue, r->locked, r->host, 0, NULL, NULL);
    if (r->locked)
        clReleaseMemObject(r->locked);
    if (r->on_device)
        clReleaseMemObject(r->on_device);
    if (r->queue) {
        clFinish(r->queue);
        clReleaseCommandQueue(r->queue);
    }
}

/* Either route may be NULL. */
static cl_int copy_and_wait(const route *up, const route *down)
{
    cl_int status = CL_SUCCESS;
    if (up)
        status = clEnqueueWriteBuffer(up->queue, up->on_device, CL_FALSE, 0, BYTES, up->host, 0,
                                      NULL, NULL);
    if (up && status == CL_SUCCESS)
        status = clFlush(up->queue);
    if (down && status == CL_SUCCESS)
        status = clEnqueueReadBuffer(down->queue, down->on_device, CL_TRUE, 0, BYTES, down->host, 0,
                                     NULL, NULL);
    return up && status == CL_SUCCESS ? clFinish(up->queue) : status;
}

static bool time_copies(const route *up, const route *down, double *cost)
{
    *cost = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const double start = clock_seconds();
        if (!opencl_ok(copy_and_wait(up, down), "measuring the link"))
            return false;
        *cost = fmin(*cost, (clock_seconds() - start) / BYTES);
    }
    return true;
}

static bool measure_link(link_costs *costs)
{
    route up = {0}, down = {0};
    const bool ok = open_route(&up) && open_route(&down) && time_copies(&up, NULL, &costs->up) &&
                    time_copies(NULL, &down, &costs->down) && time_copies(&up, &down, &costs->both);
    close_route(&up);
    close_route(&down);
    return ok;
}

double link_seconds(double bytes_up, double bytes_down)
{
    static link_costs costs;
    static bool is_tried, is_known;
    if (!is_tried)
        is_known = measure_link(&costs);
    is_tried = true;
    if (!is_known)
        return -1;
    const double overlapping = fmin(bytes_up, bytes_down);
    return overlapping * fmin(costs.both, costs.up + costs.down) +
           (bytes_up - overlapping) * costs.up + (bytes_down - overlapping) * costs.down;
}
