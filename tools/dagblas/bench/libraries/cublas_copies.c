/* Copy in, cuBLAS, copy back: on one stream, or on several in turn, so that one piece's copies
 * overlap another's arithmetic. A piece is a call, or a chunk of a batch. */
#include "bench/parallel.h"
#include "cublas.h"

enum { STREAMS = 4, ALIGNMENT = 512 };

/* A stream has its own session, since changing a session's stream costs time, and its own device
 * arrays, which its pieces use one after another. */
typedef struct stream {
    void *handle, *session;
    void *arrays[OPERANDS];
    call full_piece, last_piece;
} stream;

static stream streams[STREAMS];

static struct {
    int stream_count, next_stream;
    int64_t piece_members;
} pipeline;

static const char *open_streams(int count)
{
    const char *obstacle = cublas_load();
    for (stream *s = streams; s < streams + count && !obstacle; s++)
        if (!s->session)
            obstacle = cuda_create_stream(&s->handle) ? cublas_open_session(&s->session, s->handle)
                                                      : "CUDA made no stream";
    return obstacle;
}

static size_t bytes_of(const operand *x, int64_t members)
{
    return (size_t)(x->rows * x->cols * members) * precisions[x->type].size;
}

static bool reserve_arrays(const problem *p)
{
    for (int name = A; name < OPERANDS; name++) {
        const size_t bytes = bytes_of(&p->operands[name], pipeline.piece_members);
        const size_t share = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        if (!space_reserve(&cuda_memory, name, share * (size_t)pipeline.stream_count))
            return false;
        for (int i = 0; i < pipeline.stream_count && share > 0; i++)
            streams[i].arrays[name] = (char *)cuda_memory.arrays[name] + share * (size_t)i;
    }
    return true;
}

static bool prepare_piece(call *c, const stream *s, const trial *t, int64_t members)
{
    problem piece = *t->problem;
    if (piece.batch > 0)
        piece.batch = members;
    call_begin(c, t->function);
    return cublas_add_arguments(c, s->session, &piece, s->arrays) && call_finish(c);
}

static bool begin(const trial *t, int stream_count)
{
    const int64_t members = members_of_call(t->problem), chunks = larger(t->setting.chunks, 1);
    pipeline.stream_count = stream_count;
    pipeline.next_stream = 0;
    pipeline.piece_members = (members + chunks - 1) / chunks;
    bool ok = reserve_arrays(t->problem);
    for (stream *s = streams; s < streams + stream_count && ok; s++)
        ok = prepare_piece(&s->full_piece, s, t, pipeline.piece_members) &&
             prepare_piece(&s->last_piece, s, t, members % pipeline.piece_members);
    return ok;
}

static bool submit_piece(const trial *t, int64_t first, int64_t members)
{
    stream *s = &streams[pipeline.next_stream];
    pipeline.next_stream = (pipeline.next_stream + 1) % pipeline.stream_count;
    const operand *operands = t->problem->operands;
    const int inputs = reads_output(t->problem->routine) ? OPERANDS : C;
    for (int name = A; name < inputs; name++)
        if (operands[name].count > 0 &&
            !cuda_start_upload(s->arrays[name],
                               (char *)t->arrays[name] + bytes_of(&operands[name], first),
                               bytes_of(&operands[name], members), s->handle))
            return false;
    bool ok =
        cublas_ok(call_make(members == pipeline.piece_members ? &s->full_piece : &s->last_piece));
    for (int name = A; name <= C && ok; name++)
        ok = !overwrites(t->problem->routine, name) ||
             cuda_start_download((char *)t->arrays[name] + bytes_of(&operands[name], first),
                                 s->arrays[name], bytes_of(&operands[name], members), s->handle);
    return ok;
}

static bool submit(trial *t)
{
    const int64_t members = members_of_call(t->problem);
    bool ok = true;
    for (int64_t first = 0; first < members && ok; first += pipeline.piece_members)
        ok = submit_piece(t, first, smaller(pipeline.piece_members, members - first));
    return ok;
}

/* ---- One stream ---- */

static const char *open_one(void)
{
    return open_streams(1);
}

static bool begin_on_one(trial *t)
{
    return begin(t, 1);
}

const library cublas_with_copies = {.name = "cublas-copy",
                                    .places = ON_HOST,
                                    .has_fortran_pivots = true,
                                    .open = open_one,
                                    .find = cublas_find,
                                    .memory = cuda_host_memory,
                                    .begin = begin_on_one,
                                    .submit = submit,
                                    .wait = cuda_wait};

/* ---- Several ---- */

static bool has_independent_pieces(const problem *p)
{
    return p->pattern == INDEPENDENT || (is_single_call(p) && p->batch > 0);
}

static const char *open_all(void)
{
    return open_streams(STREAMS);
}

static bool begin_on_all(trial *t)
{
    return begin(t, STREAMS);
}

const library cublas_on_streams = {.name = "cublas-streams",
                                   .places = ON_HOST,
                                   .suits = has_independent_pieces,
                                   .has_fortran_pivots = true,
                                   .open = open_all,
                                   .find = cublas_find,
                                   .memory = cuda_host_memory,
                                   .begin = begin_on_all,
                                   .submit = submit,
                                   .wait = cuda_wait};
