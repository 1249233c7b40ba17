/* A block belongs to one open stream, or else lies in its site's pool with the event of its last
 * use. The same in-order queue may use it again at once, and any other queue once that event is
 * complete. So calls on different queues never wait for each other's workspace. A small block that
 * one of the library's own queues has used may have no event, and then stays with that queue. */
#include "kernels/core/workspace.h"

#include "kernels/core/event.h"
#include "kernels/core/site.h"

#include <stdlib.h>

enum {
    NOT_TAKEN = -1,
    SMALLEST_BLOCK_BYTES = 1 << 16,
    LARGEST_UNTRACKED_BYTES = 8 << 20, /* beyond which an event costs next to nothing */
    /* With this much pending on an out-of-order queue, a call waits for the oldest block. */
    MAX_PENDING_BLOCKS = 16,
    MAX_PENDING_BYTES = 1 << 30
};

typedef struct request {
    int64_t bytes;
    bool is_bulk;
} request;

typedef struct dgb_block {
    cl_mem buffer;
    int64_t bytes;
    bool is_bulk;
    int depth; /* at which its stream took it, or NOT_TAKEN */
    cl_command_queue queue;
    cl_event last_use;
    struct dgb_block *next;
} dgb_block;

void dgb_workspace_free(dgb_block *blocks)
{
    while (blocks) {
        dgb_block *next = blocks->next;
        if (blocks->last_use)
            clReleaseEvent(blocks->last_use);
        clReleaseMemObject(blocks->buffer);
        free(blocks);
        blocks = next;
    }
}

static dgb_block *move_block(dgb_block **link, dgb_block **list)
{
    dgb_block *block = *link;
    *link = block->next;
    block->next = *list;
    *list = block;
    return block;
}

/* CL_COMPLETE if the stream may use the block without waiting, negative if its last use failed. */
static cl_int progress_of(const dgb_stream *stream, const dgb_block *block)
{
    if (!block->queue || (block->queue == stream->queue && !stream->is_out_of_order))
        return CL_COMPLETE;
    return block->last_use ? dgb_event_state(block->last_use) : CL_RUNNING;
}

static bool suits(const dgb_block *block, request wanted)
{
    return block->bytes >= wanted.bytes && block->is_bulk == wanted.is_bulk;
}

static dgb_block **smallest_ready(const dgb_stream *stream, dgb_block **list, request wanted)
{
    dgb_block **best = NULL;
    for (dgb_block **link = list; *link; link = &(*link)->next) {
        const dgb_block *block = *link;
        if (block->depth == NOT_TAKEN && suits(block, wanted) &&
            (!best || block->bytes < (*best)->bytes) && progress_of(stream, block) == CL_COMPLETE)
            best = link;
    }
    return best;
}

/* The oldest large enough block of this queue, if the queue has too many to be given another. */
static dgb_block **worth_waiting_for(const dgb_stream *stream, dgb_block **list, request wanted)
{
    dgb_block **oldest = NULL;
    int64_t count = 0;
    int64_t total = 0;
    for (dgb_block **link = list; *link; link = &(*link)->next) {
        const dgb_block *block = *link;
        if (block->queue == stream->queue && block->last_use && suits(block, wanted) &&
            progress_of(stream, block) >= CL_COMPLETE) {
            oldest = link;
            count++;
            total += block->bytes;
        }
    }
    return count >= MAX_PENDING_BLOCKS || total >= MAX_PENDING_BYTES ? oldest : NULL;
}

static void move_idle_blocks(const dgb_stream *stream, dgb_block **list, bool is_bulk,
                             dgb_block **idle)
{
    for (dgb_block **link = list; *link;) {
        if ((*link)->depth == NOT_TAKEN && (*link)->is_bulk == is_bulk &&
            progress_of(stream, *link) <= CL_COMPLETE)
            move_block(link, idle);
        else
            link = &(*link)->next;
    }
}

/* Moves a block from the pool to the stream. If there is none, a larger one is about to be made,
 * and the idle ones that it supersedes go. */
static dgb_block *take_from_pool(dgb_stream *stream, request wanted, bool *must_wait)
{
    dgb_site *site = stream->site;
    dgb_block *superseded = NULL;
    pthread_mutex_lock(&site->lock);
    dgb_block **found = smallest_ready(stream, &site->workspace, wanted);
    *must_wait = !found;
    if (!found)
        found = worth_waiting_for(stream, &site->workspace, wanted);
    dgb_block *block = found ? move_block(found, &stream->workspace) : NULL;
    if (!block) {
        move_idle_blocks(stream, &site->workspace, wanted.is_bulk, &superseded);
        move_idle_blocks(stream, &stream->workspace, wanted.is_bulk, &superseded);
    }
    pthread_mutex_unlock(&site->lock);
    dgb_workspace_free(superseded);
    return block;
}

/* Up to a quarter more, so that slowly growing requests do not each need a new block. */
static int64_t rounded_size(const dgb_device *device, int64_t bytes)
{
    int64_t unit = SMALLEST_BLOCK_BYTES;
    while (unit <= bytes / 8)
        unit *= 2;
    const int64_t rounded = dgb_max(dgb_ceil_div(bytes, unit), 1) * unit;
    return dgb_max(bytes, dgb_min(rounded, device->max_buffer_bytes));
}

static dagblas_status create_block(dgb_stream *stream, request wanted)
{
    dgb_block *block = calloc(1, sizeof *block);
    if (!block)
        return DGB_FAIL_NO_MEMORY();
    cl_int error = CL_SUCCESS;
    block->bytes = rounded_size(stream->device, wanted.bytes);
    block->is_bulk = wanted.is_bulk;
    block->buffer = clCreateBuffer(stream->site->context, CL_MEM_READ_WRITE, (size_t)block->bytes,
                                   NULL, &error);
    const dagblas_status status = dgb_cl_status(error, "allocating workspace");
    if (status != DAGBLAS_SUCCESS) {
        free(block);
        return status;
    }
    move_block(&block, &stream->workspace);
    return DAGBLAS_SUCCESS;
}

/* Adds a block at the head of the stream's list. */
static dagblas_status add_block(dgb_stream *stream, request wanted)
{
    bool must_wait = false;
    dgb_block *block = take_from_pool(stream, wanted, &must_wait);
    if (!block)
        return create_block(stream, wanted);

    const dagblas_status status =
        must_wait ? dgb_stream_wait_for(stream, block->last_use) : DAGBLAS_SUCCESS;
    if (block->last_use)
        clReleaseEvent(block->last_use);
    block->last_use = NULL;
    block->queue = NULL;
    if (status != DAGBLAS_SUCCESS) {
        dgb_block *unsafe = NULL;
        dgb_workspace_free(move_block(&stream->workspace, &unsafe));
    }
    return status;
}

static dagblas_status take(dgb_stream *stream, request wanted, cl_mem *buffer)
{
    dgb_block **link = smallest_ready(stream, &stream->workspace, wanted);
    if (!link) {
        DGB_TRY(add_block(stream, wanted));
        link = &stream->workspace;
    }
    (*link)->depth = stream->depth;
    *buffer = (*link)->buffer;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_workspace_take(dgb_stream *stream, int64_t bytes, cl_mem *buffer)
{
    return take(stream, (request){bytes, false}, buffer);
}

dagblas_status dgb_workspace_take_bulk(dgb_stream *stream, int64_t bytes, cl_mem *buffer)
{
    return take(stream, (request){bytes, true}, buffer);
}

void dgb_workspace_return(dgb_stream *stream, cl_mem buffer)
{
    for (dgb_block *block = stream->workspace; block; block = block->next) {
        if (block->buffer == buffer)
            block->depth = NOT_TAKEN;
    }
}

bool dgb_is_workspace(const dgb_stream *stream, const void *buffer)
{
    const dgb_block *block = stream->workspace;
    while (block && block->buffer != buffer)
        block = block->next;
    return block != NULL;
}

void dgb_workspace_unwind(dgb_stream *stream)
{
    for (dgb_block *block = stream->workspace; block; block = block->next) {
        if (block->depth >= stream->depth)
            block->depth = NOT_TAKEN;
    }
}

bool dgb_workspace_needs_event(const dgb_stream *stream)
{
    for (const dgb_block *block = stream->workspace; block; block = block->next)
        if (!stream->has_own_queue || block->bytes > LARGEST_UNTRACKED_BYTES)
            return true;
    return false;
}

void dgb_workspace_hand_over(dgb_stream *stream, cl_event last_use)
{
    if (!last_use && dgb_workspace_needs_event(stream)) {
        dgb_workspace_free(stream->workspace);
        stream->workspace = NULL;
    }
    while (stream->workspace) {
        if (last_use)
            clRetainEvent(last_use);
        pthread_mutex_lock(&stream->site->lock);
        dgb_block *block = move_block(&stream->workspace, &stream->site->workspace);
        block->depth = NOT_TAKEN;
        block->queue = stream->queue;
        block->last_use = last_use;
        pthread_mutex_unlock(&stream->site->lock);
    }
}
