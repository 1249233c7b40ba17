#include "runtime/graph/traffic.h"

#include <stdlib.h>
#include <string.h>

#include "codelets/timeline.h"
#include "codelets/transfer/channel.h"
#include "runtime/base/log.h"
#include "runtime/graph/call.h"

enum { DETAILS_BYTES = 256 };

typedef struct dgb_claim {
    dgb_tile_data *tile;
    dgb_call *call; /* that pays, of which it holds a reference */
    const char *operand;
    const char *detour; /* why a download for it is one, or NULL */
    dgb_use use;
    dgb_worker_set workers; /* that may need the tile; none until its node starts */
    TAILQ_ENTRY(dgb_claim) on_tile, in_all;
} dgb_claim;

bool dgb_counts_traffic;

/* Copies end on any thread, which may not take the runtime's lock. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static TAILQ_HEAD(, dgb_claim) all = TAILQ_HEAD_INITIALIZER(all);
static const dgb_node *linking;

/* ---- Detours ---- */

static void add_detour(dgb_call *call, const char *operand, const char *reason)
{
    dgb_detour **link = &call->detours;
    while (*link && strcmp((*link)->operand, operand) != 0)
        link = &(*link)->next;
    if (!*link && (*link = malloc(sizeof **link)))
        **link = (dgb_detour){.operand = operand, .reason = reason};
}

static const char *name_or_region(const char *name)
{
    return name ? name : "region";
}

void dgb_note_detour(dgb_call *call, const char *operand, const char *reason)
{
    if (!dgb_counts_traffic)
        return;
    pthread_mutex_lock(&lock);
    add_detour(call, name_or_region(operand), reason);
    pthread_mutex_unlock(&lock);
}

void dgb_log_detours(const dgb_call *call)
{
    if (call->bytes[DGB_UPLOAD] + call->bytes[DGB_DOWNLOAD] == 0)
        return;
    for (const dgb_detour *detour = call->detours; detour; detour = detour->next)
        dgb_log("call %lld, %s: %s went through host memory: %s", (long long)call->serial,
                call->name, detour->operand, detour->reason);
}

/* ---- Claims ---- */

static bool make_claims(dgb_node *node)
{
    node->claims =
        node->access_count > 0 ? calloc((size_t)node->access_count, sizeof(dgb_claim)) : NULL;
    for (int i = 0; node->claims && i < node->access_count; i++) {
        const dgb_access *access = &node->accesses[i];
        dgb_tile_data *tile = &access->tile->data;
        if (dgb_writes(access->use))
            tile->last_output = access->name;
        node->claims[i] = (dgb_claim){
            .tile = tile, .call = node->call, .operand = access->name, .use = access->use};
        node->call->references++;
    }
    return node->claims != NULL;
}

void dgb_traffic_note_linking(const dgb_node *node)
{
    linking = node;
}

void dgb_traffic_note_delivery(dgb_node *delivery)
{
    if (!linking || !make_claims(delivery))
        return;
    dgb_claim *claim = delivery->claims;
    dgb_call_release(claim->call);
    claim->call = linking->call;
    claim->call->references++;
    claim->operand = name_or_region(NULL);
    for (int i = linking->access_count - 1; i >= 0; i--) {
        const dgb_access *access = &linking->accesses[i];
        if (dgb_footprints_overlap(&access->tile->data.footprint, &claim->tile->footprint))
            claim->operand = name_or_region(access->name);
    }
    if (linking->kind == DGB_NODE_TASK)
        claim->detour = "an earlier call left it on a device in other tiles";
}

static void enter(dgb_claim *claim, const dgb_node *node)
{
    if (!claim->operand)
        claim->operand =
            name_or_region(node->kind == DGB_NODE_DELIVERY ? claim->tile->last_output : NULL);
    if (TAILQ_EMPTY(&claim->tile->claims))
        TAILQ_INIT(&claim->tile->claims);
    TAILQ_INSERT_TAIL(&claim->tile->claims, claim, on_tile);
    TAILQ_INSERT_TAIL(&all, claim, in_all);
}

void dgb_claim_tiles(dgb_node *node)
{
    if (!node->claims && !make_claims(node))
        return;
    const bool is_task = node->kind == DGB_NODE_TASK;
    pthread_mutex_lock(&lock);
    for (dgb_claim *claim = node->claims; claim < node->claims + node->access_count; claim++) {
        if (claim->workers == 0)
            enter(claim, node);
        claim->workers = is_task ? node->task.allowed : DGB_CPU_ONLY;
        if (is_task)
            claim->detour = claim->workers == DGB_CPU_ONLY
                                ? "a device wrote it, and the CPU runs this task"
                                : "one device wrote it, and another needs it";
    }
    pthread_mutex_unlock(&lock);
}

void dgb_release_claims(dgb_node *node)
{
    pthread_mutex_lock(&lock);
    for (dgb_claim *claim = node->claims; claim < node->claims + node->access_count; claim++) {
        if (claim->workers != 0) {
            TAILQ_REMOVE(&claim->tile->claims, claim, on_tile);
            TAILQ_REMOVE(&all, claim, in_all);
        }
        dgb_call_release(claim->call);
    }
    pthread_mutex_unlock(&lock);
    free(node->claims);
    node->claims = NULL;
}

/* ---- Copies ---- */

/* An upload is for a reader on its device, and a download for a reader anywhere else. */
static const dgb_claim *reader_behind(const dgb_copy *copy)
{
    const dgb_worker_set device = dgb_only(dgb_worker_index(copy->device));
    const dgb_worker_set where = copy->direction == DGB_UPLOAD ? device : ~device;
    const dgb_claim *claim = TAILQ_FIRST(&copy->tile->claims);
    while (claim && !(dgb_reads(claim->use) && (claim->workers & where)))
        claim = TAILQ_NEXT(claim, on_tile);
    return claim;
}

static const dgb_claim *oldest_claim_on(const dgb_worker *device)
{
    const dgb_claim *claim = TAILQ_FIRST(&all);
    while (claim && !dgb_includes(claim->workers, dgb_worker_index(device)))
        claim = TAILQ_NEXT(claim, in_all);
    return claim;
}

/* Its call is NULL if no node that is running has to do with the copy. */
static dgb_claim cause_of(const dgb_copy *copy)
{
    const dgb_claim *claim = reader_behind(copy);
    if (claim)
        return *claim;
    if (copy->is_starpus && copy->direction == DGB_DOWNLOAD) {
        claim = oldest_claim_on(copy->device);
        return (dgb_claim){.call = claim ? claim->call : NULL,
                           .operand = "an evicted tile",
                           .detour = "the device ran short of memory"};
    }
    claim = TAILQ_FIRST(&copy->tile->claims); /* a result, right behind its kernel */
    return claim ? (dgb_claim){.call = claim->call, .operand = claim->operand} : (dgb_claim){0};
}

static void charge(const dgb_copy *copy)
{
    const int64_t bytes = copy->host->bytes;
    char details[DETAILS_BYTES] = "";
    int length = 0;
    pthread_mutex_lock(&lock);
    const dgb_claim cause = cause_of(copy);
    if (cause.call) {
        cause.call->bytes[copy->direction] += bytes;
        if (cause.detour && copy->direction == DGB_DOWNLOAD)
            add_detour(cause.call, cause.operand, cause.detour);
        length = snprintf(details, sizeof details,
                          "\"call\":%lld,\"routine\":\"%.64s\",\"operand\":\"%.64s\",",
                          (long long)cause.call->serial, cause.call->name, cause.operand);
    }
    pthread_mutex_unlock(&lock);
    snprintf(details + length, sizeof details - (size_t)length, "\"bytes\":%lld,",
             (long long)bytes);
    dgb_timeline_add(dgb_copy_track(dgb_worker_index(copy->device), copy->direction),
                     copy->direction == DGB_UPLOAD ? "upload" : "download", copy->start,
                     (double)bytes, "GB/s", details);
}

void dgb_traffic_open(void)
{
    /* Without devices there are no copies. So a forked child never takes its parent's mutex. */
    dgb_counts_traffic =
        dgb_worker_count > DGB_FIRST_DEVICE && (dgb_settings.log || dgb_timeline_is_open());
    dgb_copy_observer = dgb_counts_traffic ? charge : NULL;
}
