/* All that libdagblas_mpi asks of libdagblas beyond its public functions. It goes through one
 * table, so that no internal symbol is exported and libdagblas knows nothing of MPI. */
#ifndef DGB_RUNTIME_API_GATEWAY_H
#define DGB_RUNTIME_API_GATEWAY_H

#include <sched.h>

#include "common/gateway.h"
#include "common/rect.h"
#include "runtime/graph/node.h"
#include "runtime/memory/fixed_tiles.h"

/* A call whose nodes are being added. The runtime is locked meanwhile. */
typedef struct dgb_builder dgb_builder;

/* A node that is given its views in host memory. Exactly one of the two functions is set. */
typedef struct dgb_host_step {
    dgb_view views[3];
    int view_count;
    int (*run)(void *arg);
    void (*start_exchange)(dgb_node *node, dagblas_status inherited);
    void *arg;
    bool follows_previous; /* host step, whatever their views; only for a call's last node */
} dgb_host_step;

/* What a context's calls on matrices of one type would get. */
typedef struct dgb_context_facts {
    int64_t tile;         /* the option, or 0 */
    int64_t edge[2];      /* of tiles, for the extents that were asked about */
    int64_t device_bytes; /* of the smallest device, or 0 without one */
    bool has_cpu, has_gpu;
} dgb_context_facts;

extern const char dgb_runtime_gateway_version[];

typedef struct dgb_runtime_gateway {
    const char *version;

    /* Submits one call, with the nodes that `build` adds. After an error none of them runs. */
    dagblas_status (*submit)(dagblas_context *ctx, const char *name,
                             dagblas_status (*build)(dgb_builder *builder, void *arg), void *arg,
                             dagblas_request **request);
    /* Tiles an operation on this process's memory. Urgent tasks go before the call's others.
     * `tiles` may be NULL; those of a kept array do not count. */
    dagblas_status (*add_operation)(dgb_builder *builder, const dgb_op *op,
                                    const dgb_fixed_arrays *tiles, bool is_urgent);
    /* Before any operation: keeps the call to its devices, or to the CPU. */
    void (*narrow_workers)(dgb_builder *builder, bool to_devices);
    dagblas_status (*add_host_step)(dgb_builder *builder, const dgb_host_step *step);
    /* From any thread, once for each start_exchange. */
    void (*end_exchange)(dgb_node *node, dagblas_status status);

    /* Each of these takes the runtime's lock. */
    void (*wait_for_all_calls)(void);
    dgb_context_facts (*facts_of)(dagblas_context *ctx, dagblas_type type, int64_t rows,
                                  int64_t cols);
    bool (*is_kept)(const dgb_view *view);
    bool (*any_acquire_is_open)(void);
    bool (*is_unsettled)(dgb_rect rect);

    dagblas_status (*check_may_block)(const char *function);
    const cpu_set_t *(*process_cores)(void);
    bool (*hold_starpu)(void); /* until starpu_shutdown */
} dgb_runtime_gateway;

/* Frozen: the table of release 0.1. Its libdagblas_mpi calls check_may_block before the others. */
typedef struct dgb_unversioned_runtime_gateway {
    void (*never_reached[8])(void);
    dagblas_status (*check_may_block)(const char *function);
    char *(*message_buffer)(void);
} dgb_unversioned_runtime_gateway;

#pragma weak dagblas_internal_versioned_gateway

static inline dagblas_status dgb_check_runtime_build(void)
{
    return dgb_check_gateway("libdagblas_mpi", dgb_runtime_gateway_version, "libdagblas",
                             dagblas_internal_versioned_gateway);
}

/* Only after that check has passed. */
static inline const dgb_runtime_gateway *dgb_runtime(void)
{
    return dagblas_internal_versioned_gateway();
}

/* At any time, whatever the build. */
static inline char *dgb_runtime_message_buffer(void)
{
    const dgb_unversioned_runtime_gateway *gateway = dagblas_internal_gateway();
    return gateway->message_buffer();
}

#endif
