/* All that libdagblas_mpi asks of libdagblas beyond its public functions. It goes through one
 * table, so that no internal symbol is exported and libdagblas knows nothing of MPI. */
#ifndef DGB_RUNTIME_API_GATEWAY_H
#define DGB_RUNTIME_API_GATEWAY_H

#include "common/rect.h"
#include "runtime/graph/node.h"

/* A call whose nodes are being added. The runtime is locked meanwhile. */
typedef struct dgb_builder dgb_builder;

/* A node that is given its views in host memory. Exactly one of the two functions is set. */
typedef struct dgb_host_step {
    dgb_view views[2];
    int view_count;
    int (*run)(void *arg);
    void (*start_exchange)(dgb_node *node, dagblas_status inherited);
    void *arg;
    bool follows_previous; /* host step, whatever their views; only for a call's last node */
} dgb_host_step;

typedef struct dgb_runtime_gateway {
    /* Submits one call, with the nodes that `build` adds. After an error none of them runs. */
    dagblas_status (*submit)(dagblas_context *ctx, const char *name,
                             dagblas_status (*build)(dgb_builder *builder, void *arg), void *arg,
                             dagblas_request **request);
    /* Tiles an operation on this process's memory. Urgent tasks go before the call's others. */
    dagblas_status (*add_operation)(dgb_builder *builder, const dgb_op *op, bool is_urgent);
    dagblas_status (*add_host_step)(dgb_builder *builder, const dgb_host_step *step);
    /* From any thread, once for each start_exchange. */
    void (*end_exchange)(dgb_node *node, dagblas_status status);

    /* Each of these takes the runtime's lock. */
    void (*wait_for_all_calls)(void);
    int64_t (*tile_option)(dagblas_context *ctx);
    bool (*any_acquire_is_open)(void);
    bool (*is_unsettled)(dgb_rect rect);

    dagblas_status (*check_may_block)(const char *function);
    char *(*message_buffer)(void);
} dgb_runtime_gateway;

static inline const dgb_runtime_gateway *dgb_runtime(void)
{
    return dagblas_internal_gateway();
}

#endif
