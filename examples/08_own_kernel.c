/* A network of dense layers, X = tanh(W X + b), with a kernel of our own between the products. The
 * activations stay on the device: no byte moves between one layer and the next.
 *
 *   example_08_own_kernel [WIDTH [SAMPLES]] */
#include <dagblas_device.h>

#include "example.h"

enum { LAYERS = 6, GROUP = 64 };

static const char source[] =
    "kernel void activate(global float *x, long x_offset, global const float *bias,\n"
    "                     long bias_offset, long rows, long ld)\n"
    "{\n"
    "    const long i = get_global_id(0), at = x_offset + i + get_global_id(1) * ld;\n"
    "    if (i < rows)\n"
    "        x[at] = tanh(x[at] + bias[bias_offset + i]);\n"
    "}\n";

/* It gets one tile of X, and the rows of the bias that belong to it. */
static int activate_on_device(const dagblas_task *task, void *unused)
{
    (void)unused;
    const dagblas_operand *x = &task->operands[0], *bias = &task->operands[1];
    cl_kernel kernel;
    if (dagblas_task_kernel(task, source, NULL, "activate", &kernel) != DAGBLAS_SUCCESS)
        return -1;
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &x->buffer);
    clSetKernelArg(kernel, 1, sizeof(cl_long), &x->offset);
    clSetKernelArg(kernel, 2, sizeof(cl_mem), &bias->buffer);
    clSetKernelArg(kernel, 3, sizeof(cl_long), &bias->offset);
    clSetKernelArg(kernel, 4, sizeof(cl_long), &x->rows);
    clSetKernelArg(kernel, 5, sizeof(cl_long), &x->ld);
    const size_t all[] = {(size_t)(x->rows + GROUP - 1) / GROUP * GROUP, (size_t)x->cols};
    return clEnqueueNDRangeKernel(task->queue, kernel, 2, NULL, all, (size_t[]){GROUP, 1}, 0, NULL,
                                  NULL);
}

/* For a machine without a device. */
static int activate_on_cpu(const dagblas_task *task, void *unused)
{
    (void)unused;
    const dagblas_operand *x = &task->operands[0];
    float *values = x->data;
    const float *bias = task->operands[1].data;
    for (int64_t j = 0; j < x->cols; j++)
        for (int64_t i = 0; i < x->rows; i++)
            values[i + j * x->ld] = tanhf(values[i + j * x->ld] + bias[i]);
    return 0;
}

/* All layers have the same weights. Each writes the array that the one before it has read. */
typedef struct network {
    int64_t width, samples;
    float *weights, *bias, *x[2];
    dagblas_context *ctx;
} network;

static dagblas_region region_of(const network *net, const float *array, int64_t cols)
{
    return dagblas_matrix(DAGBLAS_FLOAT, DAGBLAS_COL_MAJOR, net->width, cols, array, net->width);
}

static void apply_layer(const network *net, int layer)
{
    const int64_t n = net->width;
    float *in = net->x[layer % 2], *out = net->x[(layer + 1) % 2];
    check(dagblas_sgemm(net->ctx, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n,
                        net->samples, n, 1, net->weights, n, in, n, 0, out, n, NULL));
    const dagblas_bodies bodies = {
        .on_device = activate_on_device, .on_cpu = activate_on_cpu, .name = "tanh"};
    const dagblas_access accesses[] = {{region_of(net, out, net->samples), DAGBLAS_READ_WRITE},
                                       {region_of(net, net->bias, 1), DAGBLAS_READ}};
    check(dagblas_device_task_tiled(net->ctx, &bodies, 2, accesses, NULL));
}

/* Each layer needs whole columns of the one before, which several devices would have to exchange.
 */
static void use_one_device(dagblas_context *ctx)
{
    dagblas_worker_info worker;
    if (dagblas_worker_query(1, &worker) == DAGBLAS_SUCCESS)
        check(dagblas_context_set_workers(ctx, worker.name));
}

static void run(network *net)
{
    check(dagblas_context_create(&net->ctx));
    use_one_device(net->ctx);
    check(dagblas_keep(net->ctx, region_of(net, net->weights, net->width), 0));
    check(dagblas_keep(net->ctx, region_of(net, net->bias, 1), 0));
    for (int i = 0; i < 2; i++)
        check(dagblas_keep(net->ctx, region_of(net, net->x[i], net->samples), 0));

    apply_layer(net, 0); /* which uploads the inputs and builds the kernels */
    check(dagblas_sync(net->ctx));
    const int64_t bytes_before = bytes_moved();
    const double start = seconds();
    for (int layer = 1; layer < LAYERS; layer++)
        apply_layer(net, layer);
    check(dagblas_sync(net->ctx));
    printf("%.3f ms a layer\n", 1e3 * (seconds() - start) / (LAYERS - 1));
    require(bytes_moved() == bytes_before, "bytes moved between the layers");

    /* The array of the last layer but one is scratch. The rest comes home with the context. */
    check(dagblas_discard(net->ctx, region_of(net, net->x[(LAYERS + 1) % 2], net->samples), NULL));
    check(dagblas_context_destroy(net->ctx));
}

/* Element i is scale noise(first + i). */
static float *random_floats(int64_t count, int64_t first, double scale)
{
    float *array = calloc((size_t)count, sizeof *array);
    require(array != NULL, "out of memory");
    for (int64_t i = 0; i < count; i++)
        array[i] = (float)(scale * noise(first + i));
    return array;
}

/* The last sample once more, by plain loops in double precision. */
static void check_last_sample(const network *net)
{
    const int64_t n = net->width, last = n * (net->samples - 1);
    double *x = random_array(2 * n, last), *y = x + n;
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int64_t i = 0; i < n; i++)
            y[i] = net->bias[i];
        for (int64_t j = 0; j < n; j++)
            for (int64_t i = 0; i < n; i++)
                y[i] += net->weights[i + j * n] * x[j];
        for (int64_t i = 0; i < n; i++)
            x[i] = tanh(y[i]);
    }
    for (int64_t i = 0; i < n; i++)
        y[i] = net->x[LAYERS % 2][last + i];
    check_residual(n, y, x, 8 * sqrt((double)n) * FLT_EPSILON);
    free(x);
}

int main(int argc, char **argv)
{
    const int64_t n = size_argument(argc, argv, 1, 2048), samples = size_argument(argc, argv, 2, n);
    network net = {.width = n,
                   .samples = samples,
                   .weights = random_floats(n * n, -n * n, 1 / sqrt((double)n)),
                   .bias = random_floats(n, n * samples, 1),
                   .x = {random_floats(n * samples, 0, 1), random_floats(n * samples, 0, 0)}};
    run(&net);
    check_last_sample(&net);
    print_workers();
    free(net.weights), free(net.bias), free(net.x[0]), free(net.x[1]);
    return 0;
}
