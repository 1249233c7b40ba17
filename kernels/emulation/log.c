#include "kernels/emulation/log.h"

#include "common/variables.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <time.h>

typedef struct title {
    char text[96];
} title;

typedef struct line {
    dgb_block_counts counts; /* `all` is 0 until they have come */
    title product;
    const char *variant;
    bool is_printed;
    TAILQ_ENTRY(line) link;
} line;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static TAILQ_HEAD(, line) awaited = TAILQ_HEAD_INITIALIZER(awaited);

static bool is_on(void)
{
    bool value = false;
    return dgb_parse_switch(dgb_variable("DAGBLAS_LOG"), &value) && value;
}

static title title_of(const dgb_op *op)
{
    title made;
    snprintf(made.text, sizeof made.text, "%cgemm %lld x %lld x %lld", dgb_types[op->type].prefix,
             (long long)op->c.rows, (long long)op->c.cols, (long long)dgb_view_width(&op->a));
    return made;
}

void dgb_log_native_product(const dgb_op *op, const char *reason)
{
    if (is_on())
        fprintf(stderr, "dagblas: %s is native: %s\n", title_of(op).text, reason);
}

static void print_once(line *own)
{
    if (own->is_printed || own->counts.all == 0)
        return;
    fprintf(stderr, "dagblas: %s: %u of %u blocks emulated, by %s\n", own->product.text,
            own->counts.emulated, own->counts.all, own->variant);
    own->is_printed = true;
}

/* A driver may call back long after the program has seen its work end. */
__attribute__((destructor)) void dgb_flush_emulation_log(void)
{
    /* In a forked child, nobody would unlock it. */
    if (pthread_mutex_timedlock(&lock, &(struct timespec){.tv_sec = time(NULL) + 2}) != 0)
        return;
    for (line *own = TAILQ_FIRST(&awaited); own; own = TAILQ_NEXT(own, link))
        print_once(own);
    pthread_mutex_unlock(&lock);
}

static void CL_CALLBACK finish(cl_event event, cl_int status, void *argument)
{
    (void)event;
    (void)status;
    line *own = argument;
    pthread_mutex_lock(&lock);
    print_once(own);
    TAILQ_REMOVE(&awaited, own, link);
    pthread_mutex_unlock(&lock);
    free(own);
}

dagblas_status dgb_log_emulated_piece(dgb_stream *stream, const dgb_emulated_piece *piece)
{
    line *own = is_on() ? malloc(sizeof *own) : NULL;
    if (!own)
        return DAGBLAS_SUCCESS;
    *own = (line){.product = title_of(&piece->op), .variant = piece->variant->name};
    pthread_mutex_lock(&lock);
    TAILQ_INSERT_TAIL(&awaited, own, link);
    pthread_mutex_unlock(&lock);

    cl_event made = NULL;
    const dgb_command command = dgb_stream_begin_command(stream, &made);
    const cl_int error = clEnqueueReadBuffer(
        stream->queue, piece->work, CL_FALSE, (size_t)piece->layout.piece.list_at,
        sizeof own->counts, &own->counts, command.wait_count, command.wait_list, &made);
    if (error == CL_SUCCESS)
        clSetEventCallback(made, CL_COMPLETE, finish, own); /* or else it is printed at exit */
    else
        finish(NULL, error, own);
    return dgb_stream_end_command(stream, error, made, "clEnqueueReadBuffer");
}
