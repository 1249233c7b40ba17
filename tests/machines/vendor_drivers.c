#include "tests/machines/vendor_drivers.h"

#include <pthread.h>

enum { MOST_LOCKS = 512, MOST_UNFLUSHED = 4096 };

#define EVENTS cl_uint wait_count, const cl_event *waits, cl_event *event
#define RECTANGLE                                                                      \
    const size_t *origin, const size_t *host_origin, const size_t *region, size_t row, \
        size_t slice, size_t host_row, size_t host_slice

card_refusals refusals[MOST_POSED];

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static vendor_driver driver_of[MOST_POSED];
static card_tally tallies[MOST_POSED];

static int card_of_queue(cl_command_queue queue)
{
    cl_device_id device = NULL;
    poser_driver->clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id),
                                        (void *)&device, NULL);
    return poser_index_of(device);
}

static int card_of_context(cl_context context)
{
    cl_device_id device = NULL;
    poser_driver->clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof(cl_device_id),
                                   (void *)&device, NULL);
    return poser_index_of(device);
}

/* ---- Locks ---- */

typedef struct span {
    uintptr_t start, end;
} span;

typedef struct lock {
    span pages;
    int card;
    const void *handle; /* a buffer or an allocation; NULL if the entry is free */
    bool is_mapped;
} lock;

static lock locks[MOST_LOCKS];
static span watched;

static span span_of(const void *memory, size_t bytes)
{
    return (span){(uintptr_t)memory, (uintptr_t)memory + bytes};
}

static bool holds(span outer, span inner)
{
    return outer.start <= inner.start && inner.end <= outer.end;
}

static lock *lock_of(const void *handle)
{
    for (lock *entry = locks; entry < locks + MOST_LOCKS; entry++)
        if (entry->handle == handle)
            return entry;
    return NULL;
}

static void add_lock(int card, const void *handle, span pages)
{
    pthread_mutex_lock(&mutex);
    lock *entry = lock_of(NULL);
    CHECK(entry);
    *entry = (lock){pages, card, handle, false};
    tallies[card].array_locks += holds(watched, pages);
    pthread_mutex_unlock(&mutex);
}

static bool remove_lock(const void *handle)
{
    pthread_mutex_lock(&mutex);
    lock *entry = lock_of(handle);
    CHECK_THAT(!entry || !entry->is_mapped, "a buffer is released while it is mapped");
    if (entry)
        *entry = (lock){0};
    pthread_mutex_unlock(&mutex);
    return entry != NULL;
}

static void set_mapped(cl_mem buffer, bool is_mapped)
{
    pthread_mutex_lock(&mutex);
    lock *entry = lock_of(buffer);
    CHECK(entry && entry->is_mapped != is_mapped);
    entry->is_mapped = is_mapped;
    pthread_mutex_unlock(&mutex);
}

static cl_mem create_buffer(cl_context context, cl_mem_flags flags, size_t bytes, void *memory,
                            cl_int *error)
{
    if (!(flags & CL_MEM_USE_HOST_PTR))
        return poser_driver->clCreateBuffer(context, flags, bytes, memory, error);
    const int card = card_of_context(context);
    CHECK_THAT(driver_of[card] != INTEL && driver_of[card] != RUSTICL,
               "this driver would copy all %zu bytes to the device", bytes);
    cl_mem buffer = poser_driver->clCreateBuffer(
        context, flags, refusals[card].buffers_over_memory ? 0 : bytes, memory, error);
    if (buffer)
        add_lock(card, buffer, span_of(memory, bytes));
    return buffer;
}

static cl_int release_buffer(cl_mem buffer)
{
    remove_lock(buffer);
    return poser_driver->clReleaseMemObject(buffer);
}

static void *map_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags,
                        size_t offset, size_t bytes, EVENTS, cl_int *error)
{
    const int card = card_of_queue(queue);
    CHECK_THAT(driver_of[card] == ROCM && flags == CL_MAP_READ, "a mapping may write to the array");
    void *memory = poser_driver->clEnqueueMapBuffer(queue, buffer, blocks, flags, offset,
                                                    refusals[card].mappings ? 0 : bytes, wait_count,
                                                    waits, event, error);
    if (memory)
        set_mapped(buffer, true);
    return memory;
}

static cl_int unmap_buffer(cl_command_queue queue, cl_mem buffer, void *memory, EVENTS)
{
    set_mapped(buffer, false);
    CHECK_EQUAL(
        poser_driver->clEnqueueUnmapMemObject(queue, buffer, memory, wait_count, waits, event),
        CL_SUCCESS);
    return CL_SUCCESS;
}

static void *allocate(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint align,
                      cl_int *error)
{
    CHECK(!properties && align == 0);
    const int card = card_of_context(context);
    void *memory = refusals[card].allocations ? NULL : malloc(bytes);
    if (error)
        *error = memory ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    if (memory)
        add_lock(card, memory, span_of(memory, bytes));
    return memory;
}

static cl_int liberate(cl_context context, void *memory)
{
    CHECK(driver_of[card_of_context(context)] == INTEL && remove_lock(memory));
    free(memory);
    return CL_SUCCESS;
}

static void *find_extension(cl_platform_id platform, const char *name)
{
    if (strncmp(((const posed_platform *)platform)->vendor, "Intel", 5) != 0 ||
        refusals[0].extension)
        return NULL;
    if (strcmp(name, "clHostMemAllocINTEL") == 0)
        return __extension__(void *) allocate;
    return strcmp(name, "clMemBlockingFreeINTEL") == 0 ? __extension__(void *) liberate : NULL;
}

/* ---- Commands start only once their queue is flushed, as OpenCL allows ---- */

static struct {
    cl_command_queue queue;
    cl_event event;
} unflushed[MOST_UNFLUSHED];
static int unflushed_count;

static cl_command_queue unflushed_queue_of(cl_event event)
{
    cl_command_queue queue = NULL;
    pthread_mutex_lock(&mutex);
    for (int i = 0; i < unflushed_count; i++)
        if (unflushed[i].event == event)
            queue = unflushed[i].queue;
    pthread_mutex_unlock(&mutex);
    return queue;
}

static cl_int enqueued(cl_int error, cl_command_queue queue, cl_uint wait_count,
                       const cl_event *waits, const cl_event *event)
{
    for (cl_uint i = 0; i < wait_count; i++) {
        cl_command_queue other = unflushed_queue_of(waits[i]);
        CHECK_THAT(!other || other == queue, "a command waits for another queue, unflushed");
    }
    if (error != CL_SUCCESS || !event)
        return error;
    poser_driver->clRetainEvent(*event);
    pthread_mutex_lock(&mutex);
    CHECK(unflushed_count < MOST_UNFLUSHED);
    unflushed[unflushed_count].queue = queue;
    unflushed[unflushed_count++].event = *event;
    pthread_mutex_unlock(&mutex);
    return error;
}

static cl_int flush(cl_command_queue queue)
{
    pthread_mutex_lock(&mutex);
    for (int i = unflushed_count - 1; i >= 0; i--)
        if (unflushed[i].queue == queue) {
            poser_driver->clReleaseEvent(unflushed[i].event);
            unflushed[i] = unflushed[--unflushed_count];
        }
    pthread_mutex_unlock(&mutex);
    return poser_driver->clFlush(queue);
}

static cl_int finish(cl_command_queue queue)
{
    flush(queue);
    return poser_driver->clFinish(queue);
}

static cl_int wait_for(cl_uint count, const cl_event *events)
{
    for (cl_uint i = 0; i < count; i++) {
        cl_command_queue queue = unflushed_queue_of(events[i]);
        if (queue)
            flush(queue);
    }
    return poser_driver->clWaitForEvents(count, events);
}

static cl_int describe_event(cl_event event, cl_event_info what, size_t room, void *to,
                             size_t *needed)
{
    const bool is_held = what == CL_EVENT_COMMAND_EXECUTION_STATUS && unflushed_queue_of(event);
    const cl_int error = poser_driver->clGetEventInfo(event, what, room, to, needed);
    if (is_held)
        *(cl_int *)to = CL_QUEUED;
    return error;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t *offset,
                     const size_t *size, const size_t *group, EVENTS)
{
    return enqueued(poser_driver->clEnqueueNDRangeKernel(queue, kernel, axes, offset, size, group,
                                                         wait_count, waits, event),
                    queue, wait_count, waits, event);
}

static cl_int mark_after(cl_command_queue queue, EVENTS)
{
    return enqueued(poser_driver->clEnqueueMarkerWithWaitList(queue, wait_count, waits, event),
                    queue, wait_count, waits, event);
}

/* StarPU's. */
static cl_int mark(cl_command_queue queue, cl_event *event)
{
    return mark_after(queue, 0, NULL, event);
}

/* ---- Copies ---- */

static bool is_known_to(const lock *entry, int card)
{
    const vendor_driver driver = driver_of[card];
    if (driver == NVIDIA || driver == POCL)
        return driver_of[entry->card] == driver;
    return entry->card == card && (driver == INTEL || entry->is_mapped);
}

static void count_copy(cl_command_queue queue, const void *memory, size_t run, size_t runs,
                       size_t pitch)
{
    const int card = card_of_queue(queue);
    const span pages = span_of(memory, (runs - 1) * pitch + run);
    const int64_t bytes = (int64_t)(run * runs);
    bool is_locked = false;
    pthread_mutex_lock(&mutex);
    for (const lock *entry = locks; entry < locks + MOST_LOCKS; entry++)
        if (holds(entry->pages, span_of(memory, 1)) && is_known_to(entry, card)) {
            CHECK_THAT(holds(entry->pages, pages), "a copy runs past the end of its lock");
            is_locked = true;
        }
    *(is_locked ? &tallies[card].locked_bytes : &tallies[card].unlocked_bytes) += bytes;
    tallies[card].array_bytes += holds(watched, pages) ? bytes : 0;
    pthread_mutex_unlock(&mutex);
}

#define COPIES(flat, rectangular, Direction, pointer)                                             \
    static cl_int flat(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset,      \
                       size_t bytes, pointer memory, EVENTS)                                      \
    {                                                                                             \
        count_copy(queue, memory, bytes, 1, 0);                                                   \
        return enqueued(poser_driver->clEnqueue##Direction##Buffer(queue, buffer, blocks, offset, \
                                                                   bytes, memory, wait_count,     \
                                                                   waits, event),                 \
                        queue, wait_count, waits, blocks ? NULL : event);                         \
    }                                                                                             \
    static cl_int rectangular(cl_command_queue queue, cl_mem buffer, cl_bool blocks, RECTANGLE,   \
                              pointer memory, EVENTS)                                             \
    {                                                                                             \
        count_copy(queue, memory, region[0], region[1], host_row);                                \
        return enqueued(poser_driver->clEnqueue##Direction##BufferRect(                           \
                            queue, buffer, blocks, origin, host_origin, region, row, slice,       \
                            host_row, host_slice, memory, wait_count, waits, event),              \
                        queue, wait_count, waits, blocks ? NULL : event);                         \
    }

COPIES(upload, upload_rectangle, Write, const void *)
COPIES(download, download_rectangle, Read, void *)

/* ---- For the test ---- */

static void amend(cl_icd_dispatch *layer)
{
    layer->clCreateBuffer = create_buffer;
    layer->clReleaseMemObject = release_buffer;
    layer->clEnqueueMapBuffer = map_buffer;
    layer->clEnqueueUnmapMemObject = unmap_buffer;
    layer->clGetExtensionFunctionAddressForPlatform = find_extension;
    layer->clFlush = flush;
    layer->clFinish = finish;
    layer->clWaitForEvents = wait_for;
    layer->clGetEventInfo = describe_event;
    layer->clEnqueueNDRangeKernel = launch;
    layer->clEnqueueMarkerWithWaitList = mark_after;
    layer->clEnqueueMarker = mark;
    layer->clEnqueueWriteBuffer = upload;
    layer->clEnqueueReadBuffer = download;
    layer->clEnqueueWriteBufferRect = upload_rectangle;
    layer->clEnqueueReadBufferRect = download_rectangle;
}

void start_on_cards(int count, const vendor_driver *drivers)
{
    posed_machine machine = {
        VENDOR_DRIVERS, count, .amend = amend,
        .platforms = {
            [NVIDIA] = {"NVIDIA CUDA", "NVIDIA Corporation"},
            [ROCM] = {"AMD Accelerated Parallel Processing", "Advanced Micro Devices, Inc."},
            [INTEL] = {"Intel(R) OpenCL Graphics", "Intel(R) Corporation"},
            [RUSTICL] = {"rusticl", "Mesa/X.org"},
            [POCL] = {"Portable Computing Language", "The pocl project"}}};
    for (int card = 0; card < count; card++) {
        driver_of[card] = drivers[card];
        machine.devices[card].platform = (int)drivers[card];
        if (drivers[card] == RUSTICL) /* on a Radeon */
            machine.devices[card].vendor = "Advanced Micro Devices, Inc.";
    }
    start_on(&machine, "gpu");
    CHECK_EQUAL(worker_count(), 1 + count);
}

void watch_array(const void *array, size_t bytes)
{
    pthread_mutex_lock(&mutex);
    watched = span_of(array, bytes);
    pthread_mutex_unlock(&mutex);
}

card_tally take_tally(int card)
{
    pthread_mutex_lock(&mutex);
    const card_tally tally = tallies[card];
    tallies[card] = (card_tally){0};
    pthread_mutex_unlock(&mutex);
    return tally;
}

int locks_held(void)
{
    int count = 0;
    pthread_mutex_lock(&mutex);
    for (const lock *entry = locks; entry < locks + MOST_LOCKS; entry++)
        count += entry->handle != NULL;
    pthread_mutex_unlock(&mutex);
    return count;
}
