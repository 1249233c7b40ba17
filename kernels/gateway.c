#include "kernels/gateway.h"

#include "kernels/core/disk_cache.h"
#include "kernels/emulation/emulation.h"
#include "kernels/gemm/gemm.h"
#include "kernels/launchers.h"
#include "kernels/tuning/choice.h"

static dagblas_status launch(const dgb_op *op, cl_command_queue queue, cl_event after,
                             cl_event *event, bool *began_writing)
{
    dgb_stream stream;
    *began_writing = false;
    DGB_TRY(dgb_cl_open(&stream, queue, after != NULL, &after, event));
    stream.has_own_queue = true;
    stream.workspace_limit = op->workspace_limit;
    const dagblas_status status = dgb_cl_run(&stream, op);
    *began_writing = stream.began_writing;
    return dgb_stream_close(&stream, status);
}

static double gemm_rate(cl_device_id id, dagblas_type type)
{
    const dgb_device *device = NULL;
    if (dgb_device_get(id, &device) != DAGBLAS_SUCCESS)
        return 0;
    return dgb_cl_gemm_rate(device, type);
}

static bool gemm_rate_is_tuned(cl_device_id id, dagblas_type type)
{
    const dgb_device *device = NULL;
    return dgb_device_get(id, &device) == DAGBLAS_SUCCESS &&
           dgb_tuning_for_large_products(device, type).rate > 0;
}

static double emulation_gain(cl_device_id id, dagblas_type type, int64_t order,
                             int64_t workspace_limit)
{
    const dgb_device *device = NULL;
    if (dgb_device_get(id, &device) != DAGBLAS_SUCCESS)
        return 0;
    return dgb_expected_emulation_gain(device, type, order, workspace_limit);
}

static void *load_reading(const char *key, size_t *size)
{
    return dgb_disk_cache_load(key, DGB_READING_ENTRY, size);
}

static void store_reading(const char *key, const void *value, size_t size)
{
    dgb_disk_cache_store(key, DGB_READING_ENTRY, value, size);
}

const void *dagblas_cl_internal_versioned_gateway(void)
{
    static const dgb_gateway gateway = {.version = dgb_kernel_gateway_version,
                                        .launch = launch,
                                        .gemm_rate = gemm_rate,
                                        .gemm_rate_is_tuned = gemm_rate_is_tuned,
                                        .emulation_gain = emulation_gain,
                                        .load_reading = load_reading,
                                        .store_reading = store_reading,
                                        .forget_context = dagblas_cl_forget_context,
                                        .cache_folder = dgb_disk_cache_folder};
    return &gateway;
}

/* ---- For a libdagblas of release 0.1 ---- */

/* It asks nothing at its start that could refuse it. It reports a launch's error only if writing
 * has begun, and would otherwise move the task to the CPU in silence. */
static dagblas_status refuse_launch(const void *op, cl_command_queue queue, cl_event *event,
                                    bool *began_writing)
{
    (void)op;
    (void)queue;
    (void)event;
    *began_writing = true;
    return dgb_refuse_builds("libdagblas", NULL, "libdagblas_cl", dgb_kernel_gateway_version);
}

const void *dagblas_cl_internal_gateway(void)
{
    static const dgb_unversioned_gateway gateway = {.launch = refuse_launch,
                                                    .gemm_rate = gemm_rate,
                                                    .forget_context = dagblas_cl_forget_context,
                                                    .cache_folder = dgb_disk_cache_folder,
                                                    .message_buffer = dgb_message_buffer};
    return &gateway;
}
