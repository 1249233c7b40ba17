#include "codelets/tile_data.h"

#include <errno.h>
#include <stdlib.h>

#include "codelets/device_memory.h"
#include "codelets/transfer/channel.h"

/* ---- The interface's methods ---- */

#if STARPU_MAJOR_VERSION == 1 && STARPU_MINOR_VERSION < 4
typedef unsigned home_node_type;
#else
typedef int home_node_type;
#endif

static void register_replicas(starpu_data_handle_t handle, home_node_type home_node, void *model)
{
    const dgb_replica *given = model;
    for (unsigned node = 0; node < STARPU_MAXNODES; node++) {
        dgb_replica *replica = starpu_data_get_interface_on_node(handle, node);
        *replica = (dgb_replica){.size = given->size,
                                 .home = (home_node_type)node == home_node ? given->home : NULL};
    }
}

/* Every handle has its home in host memory, so nothing is ever allocated there. */
static starpu_ssize_t allocate_replica(void *interface, unsigned node)
{
    dgb_replica *replica = interface;
    dgb_worker *device = dgb_device_of_memory_node(node);
    if (device && !replica->adopted_for &&
        !dgb_buffer_take(device, replica->size, &replica->buffer))
        return -ENOMEM;
    return (starpu_ssize_t)replica->size;
}

static void free_replica(void *interface, unsigned node)
{
    dgb_replica *replica = interface;
    dgb_worker *device = dgb_device_of_memory_node(node);
    if (device)
        dgb_buffer_give_back(device, replica->size, replica->buffer);
    replica->buffer = NULL;
}

static size_t size_of(starpu_data_handle_t handle)
{
    const dgb_replica *replica = starpu_data_get_interface_on_node(handle, STARPU_MAIN_RAM);
    return (size_t)replica->size;
}

static uint32_t hash_of_size(starpu_data_handle_t handle)
{
    const size_t size = size_of(handle);
    return starpu_hash_crc32c_be_n(&size, sizeof size, 0);
}

static int are_interchangeable(void *a, void *b)
{
    return ((dgb_replica *)a)->size == ((dgb_replica *)b)->size;
}

/* A copy that StarPU has asked for. Its event completes even if the copy fails, because StarPU
 * aborts on one that does not. */
typedef struct requested_copy {
    dgb_copy copy;
    atomic_bool *failed;
    cl_event done;
} requested_copy;

static void report_copy(dgb_copy *copy)
{
    requested_copy *request = (requested_copy *)copy;
    if (copy->has_failed)
        *request->failed = true;
    clSetUserEventStatus(request->done, CL_COMPLETE);
    clReleaseEvent(request->done);
    free(request);
}

static void wait_for_copy(dgb_copy *copy)
{
    if (copy->host->bytes <= DGB_SMALL_COPY) {
        dgb_copy_now(copy);
        return;
    }
    dgb_copy_start(copy);
    while (copy->is_under_way)
        if (!dgb_channel_advance(copy->device) && !dgb_channel_help(copy->device))
            sched_yield();
}

/* StarPU passes no event when it wants the copy done on return. */
static int run_copy(dgb_copy copy, atomic_bool *failed, cl_event *event)
{
    copy.is_starpus = true;
    requested_copy *request =
        event && copy.host->bytes > DGB_SMALL_COPY ? malloc(sizeof *request) : NULL;
    cl_event done = request ? clCreateUserEvent(copy.device->context, NULL) : NULL;
    if (!done) {
        free(request);
        wait_for_copy(&copy);
        if (copy.has_failed)
            *failed = true;
        return 0;
    }
    clRetainEvent(done);
    *event = done;
    copy.ended = report_copy;
    *request = (requested_copy){copy, failed, done};
    dgb_copy_start(&request->copy);
    return -EAGAIN;
}

static int start_upload(void *from, unsigned from_node, void *to, unsigned to_node, cl_event *event)
{
    (void)from_node;
    dgb_tile_data *data = ((dgb_replica *)from)->home;
    dgb_replica *replica = to;
    replica->is_void = !replica->buffer;
    if (replica->is_void || replica->adopted_for)
        return 0;
    return run_copy((dgb_copy){.device = dgb_device_of_memory_node(to_node),
                               .direction = DGB_UPLOAD,
                               .tile = data,
                               .host = &data->footprint,
                               .buffer = replica->buffer},
                    &replica->is_void, event);
}

/* If a conveyor has brought the tile home, StarPU does not know, but nothing is written. */
static int start_download(void *from, unsigned from_node, void *to, unsigned to_node,
                          cl_event *event)
{
    (void)to_node;
    dgb_tile_data *data = ((dgb_replica *)to)->home;
    dgb_replica *replica = from;
    if (replica->is_void || !replica->buffer || !data->is_written)
        return 0;
    data->downloads++;
    return run_copy((dgb_copy){.device = dgb_device_of_memory_node(from_node),
                               .direction = DGB_DOWNLOAD,
                               .tile = data,
                               .host = &data->footprint,
                               .mask = data->written,
                               .buffer = replica->buffer,
                               .is_urgent = !atomic_exchange(&data->is_unhurried, false)},
                    &data->is_lost, event);
}

static int upload(void *from, unsigned from_node, void *to, unsigned to_node)
{
    return start_upload(from, from_node, to, to_node, NULL);
}

static int download(void *from, unsigned from_node, void *to, unsigned to_node)
{
    return start_download(from, from_node, to, to_node, NULL);
}

static struct starpu_data_interface_ops *interface(void)
{
    static const struct starpu_data_copy_methods copies = {.ram_to_opencl = upload,
                                                           .opencl_to_ram = download,
                                                           .ram_to_opencl_async = start_upload,
                                                           .opencl_to_ram_async = start_download};
    static struct starpu_data_interface_ops methods = {
        .register_data_handle = register_replicas,
        .allocate_data_on_node = allocate_replica,
        .free_data_on_node = free_replica,
        .copy_methods = &copies,
        .get_size = size_of,
        .footprint = hash_of_size,
        .compare = are_interchangeable,
        .interfaceid = STARPU_UNKNOWN_INTERFACE_ID,
        .interface_size = sizeof(dgb_replica),
        .dontcache = 1, /* StarPU's cache would hold on to the whole device for good */
        .name = "dagblas tile"};
    if (methods.interfaceid == STARPU_UNKNOWN_INTERFACE_ID)
        methods.interfaceid = (enum starpu_data_interface_id)starpu_data_interface_get_next_id();
    return &methods;
}

/* ---- Handles ---- */

static starpu_data_handle_t register_handle(dgb_tile_data *home, int64_t bytes)
{
    starpu_data_handle_t handle;
    dgb_replica model = {.size = dgb_buffer_size(bytes), .home = home};
    starpu_data_register(&handle, STARPU_MAIN_RAM, &model, interface());
    /* The runtime's graph orders tasks by bytes, and submits each only when it is ready. */
    starpu_data_set_sequential_consistency_flag(handle, 0);
    return handle;
}

void dgb_tile_data_register(dgb_tile_data *data)
{
    if (!data->handle)
        data->handle = register_handle(data, data->footprint.bytes);
}

static atomic_int adoptions[DGB_MOST_WORKERS];

bool dgb_is_adopting(const dgb_worker *device)
{
    return adoptions[dgb_worker_index(device)] > 0;
}

static void end_adoption(void *arg)
{
    dgb_replica *replica = arg;
    dgb_tile_data *data = replica->adopted_for;
    const dgb_worker *device = replica->adopted_on;
    starpu_data_handle_t handle = data->handle;
    void (*done)(void) = data->has_arrived;
    replica->adopted_for = NULL;
    data->arriving_at &= ~dgb_only(dgb_worker_index(device));
    starpu_data_release_on_node(handle, (int)device->memory_node); /* the tile may now be gone */
    adoptions[dgb_worker_index(device)]--;
    done();
}

void dgb_tile_data_adopt(dgb_tile_data *data, dgb_worker *device, cl_mem buffer, void (*done)(void))
{
    if (!data->handle)
        data->has_arrived = done;
    dgb_tile_data_register(data);
    dgb_replica *replica = starpu_data_get_interface_on_node(data->handle, device->memory_node);
    replica->buffer = buffer;
    replica->adopted_for = data;
    replica->adopted_on = device;
    adoptions[dgb_worker_index(device)]++;
    data->arriving_at |= dgb_only(dgb_worker_index(device));
    starpu_data_acquire_on_node_cb(data->handle, (int)device->memory_node,
                                   data->is_written ? STARPU_W : STARPU_R, end_adoption, replica);
}

starpu_data_handle_t dgb_scratch_register(int64_t bytes)
{
    static dgb_tile_data never_written; /* so that an eviction brings nothing home */
    return register_handle(&never_written, bytes);
}

void dgb_tile_data_unregister(dgb_tile_data *data)
{
    if (data->handle)
        starpu_data_unregister_no_coherency(data->handle);
    data->handle = NULL;
    data->is_written = false;
    data->is_lost = false;
}

void dgb_tile_data_will_write(dgb_tile_data *data, dgb_use use, dgb_mask mask)
{
    if (!dgb_reads(use))
        data->is_lost = false;
    const bool differs = !dgb_masks_are_equal(&data->written, &mask);
    /* An eviction may be reading the mask, so it only ever widens, and by one store. */
    if (!data->is_written)
        data->written = mask;
    else if (differs)
        data->written.part = DGB_WHOLE;
    data->is_written = true;
}

bool dgb_tile_data_is_at(const dgb_tile_data *data, int worker)
{
    int is_valid = worker == DGB_CPU;
    if (data->handle)
        starpu_data_query_status(data->handle, (int)dgb_workers[worker].memory_node, NULL,
                                 &is_valid, NULL);
    return is_valid;
}

bool dgb_tile_data_is_bound_for(const dgb_tile_data *data, int worker)
{
    return data->handle ? starpu_data_is_on_node(data->handle, dgb_workers[worker].memory_node)
                        : worker == DGB_CPU;
}
