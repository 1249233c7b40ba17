/* The runtime behind the asynchronous routines: contexts, requests, kept data, host access,
 * page-locked memory and statistics. docs/memory.md has the rules that order them.
 *
 * Every function may be called from any thread. Those marked "Blocks" return DAGBLAS_WOULD_BLOCK
 * inside a callback or a host task. A device task (dagblas_device.h) has stricter rules. */
#ifndef DAGBLAS_RUNTIME_H
#define DAGBLAS_RUNTIME_H

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Start and stop ---- */

/* Optional and counted: the first call of any routine starts the runtime too. The finalize that
 * matches the first init waits for all calls, drops all kept regions and stops it. It then
 * returns the first error of any context that has not been reported. Blocks. */
DAGBLAS_API dagblas_status dagblas_init(void);
DAGBLAS_API dagblas_status dagblas_finalize(void);

/* The version of the library in use, as "major.minor.patch". */
DAGBLAS_API const char *dagblas_version(void);

/* ---- Contexts ---- */

/* Options for the calls made through it, and the scope of dagblas_sync. NULL is the default
 * context, whose options only the environment sets. */
typedef struct dagblas_context dagblas_context;

DAGBLAS_API dagblas_status dagblas_context_create(dagblas_context **ctx);
/* Drops what the context keeps, syncs, and frees it. Refused while it has an open acquire.
 * Blocks. */
DAGBLAS_API dagblas_status dagblas_context_destroy(dagblas_context *ctx);

/* The edge of a tile in elements; 0 for automatic. */
DAGBLAS_API dagblas_status dagblas_context_set_tile(dagblas_context *ctx, int64_t tile);
/* Which of the runtime's workers to use, spelled as in DAGBLAS_WORKERS; NULL for its choice. */
DAGBLAS_API dagblas_status dagblas_context_set_workers(dagblas_context *ctx, const char *workers);
/* Among tasks that are ready, those of a higher priority run first. The default is 0. */
DAGBLAS_API dagblas_status dagblas_context_set_priority(dagblas_context *ctx, int priority);
DAGBLAS_API dagblas_status dagblas_context_set_math_mode(dagblas_context *ctx,
                                                         dagblas_math_mode mode);

/* Waits for the context's earlier calls and their callbacks; returns and clears the first error
 * among them that has not been reported. Blocks. */
DAGBLAS_API dagblas_status dagblas_sync(dagblas_context *ctx);

/* ---- Requests ---- */

typedef struct dagblas_request dagblas_request;

/* Each returns the call's status, frees a finished request and sets it to NULL. A NULL request
 * counts as done. The waits block. */
DAGBLAS_API dagblas_status dagblas_wait(dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_test(dagblas_request **request, bool *done);
/* As dagblas_test, after waiting at most that long for the call to complete. */
DAGBLAS_API dagblas_status dagblas_wait_for(dagblas_request **request, double seconds, bool *done);
/* Finishes all of them, and returns the first error in the array. */
DAGBLAS_API dagblas_status dagblas_wait_all(int count, dagblas_request **requests);
/* Finishes one. NULL requests are skipped; *index is -1 if there is no other. */
DAGBLAS_API dagblas_status dagblas_wait_any(int count, dagblas_request **requests, int *index);

/* These two consume the request. The callback runs exactly once, on a library thread. The error of
 * a call whose request was freed goes to dagblas_sync. */
DAGBLAS_API dagblas_status dagblas_on_complete(dagblas_request **request,
                                               void (*done)(dagblas_status, void *arg), void *arg);
DAGBLAS_API void dagblas_request_free(dagblas_request **request);

/* ---- Regions ---- */

/* Part of the program's memory. Make one with dagblas_matrix or dagblas_vector; it is checked
 * where it is used. */
typedef struct dagblas_region {
    const void *data;
    int64_t rows, cols, ld;
    dagblas_type type;
    dagblas_layout layout;
    int64_t reserved[3];
} dagblas_region;

DAGBLAS_API dagblas_region dagblas_matrix(dagblas_type type, dagblas_layout layout, int64_t rows,
                                          int64_t cols, const void *a, int64_t ld)
    DAGBLAS_ADDRESS_ONLY(5);
DAGBLAS_API dagblas_region dagblas_vector(dagblas_type type, int64_t n, const void *x, int64_t inc)
    DAGBLAS_ADDRESS_ONLY(3);

/* ---- Kept data ---- */

/* Lets the region stay on the devices between calls, in tiles of that edge (0 for automatic),
 * until the drop brings it home. Meanwhile the program touches it only through host access. */
DAGBLAS_API dagblas_status dagblas_keep(dagblas_context *ctx, dagblas_region region, int64_t tile);
DAGBLAS_API dagblas_status dagblas_drop(dagblas_context *ctx, dagblas_region region,
                                        dagblas_request **request);
/* A drop for scratch data: nothing comes home, and the region's contents are then undefined. */
DAGBLAS_API dagblas_status dagblas_discard(dagblas_context *ctx, dagblas_region region,
                                           dagblas_request **request);

/* ---- Host access ---- */

typedef enum dagblas_mode {
    DAGBLAS_READ = 1,
    DAGBLAS_WRITE = 2, /* the old contents are undefined */
    DAGBLAS_READ_WRITE = 3
} dagblas_mode;

typedef struct dagblas_access {
    dagblas_region region;
    dagblas_mode mode;
} dagblas_access;

/* The request, which is required, completes when the region is current in the program's memory.
 * Later calls that conflict wait for the one release, which is due even if the request fails. */
DAGBLAS_API dagblas_status dagblas_acquire(dagblas_context *ctx, dagblas_region region,
                                           dagblas_mode mode, dagblas_request **request);
DAGBLAS_API dagblas_status dagblas_release(dagblas_context *ctx, dagblas_region region);

/* Runs the function on a library thread once the regions are current. It may submit calls, and
 * fails by returning non-zero. */
DAGBLAS_API dagblas_status dagblas_host_task(dagblas_context *ctx, int (*run)(void *arg), void *arg,
                                             int count, const dagblas_access *accesses,
                                             dagblas_request **request);

/* For a library that hides dagblas behind blocking calls: false on a library thread, and while any
 * acquire is open or any host task runs. The caller may then be working on memory that is held, and
 * a call on that memory would wait for the caller itself. It starts nothing. */
DAGBLAS_API bool dagblas_may_wait(void);

/* ---- Page-locked memory, which devices copy directly ---- */

/* Page-aligned; NULL if there is no memory or bytes is 0. */
DAGBLAS_API void *dagblas_malloc(size_t bytes);
/* An array that is still kept or borrowed is freed later, and dagblas_last_error says so. */
DAGBLAS_API void dagblas_free(void *p);
/* The same for an existing array. Unpin it, by its address, before freeing it. */
DAGBLAS_API dagblas_status dagblas_pin(void *p, size_t bytes);
DAGBLAS_API dagblas_status dagblas_unpin(void *p);

/* ---- Workers and statistics ---- */

typedef enum dagblas_worker_kind { DAGBLAS_WORKER_CPU, DAGBLAS_WORKER_OPENCL } dagblas_worker_kind;

typedef struct dagblas_worker_info {
    char name[16];    /* "cpu" or "opencl:N" */
    char device[128]; /* the hardware's own name */
    dagblas_worker_kind kind;
    int cores;            /* of the CPU that it uses, or the device's compute units */
    int64_t memory_bytes; /* that tiles may fill on a device */
    /* Totals since the runtime started. Bytes and copies go to and from the device. */
    int64_t tasks, bytes_in, bytes_out, copies_in, copies_out;
    int64_t reserved[8];
} dagblas_worker_info;

/* Worker 0 is the CPU; the OpenCL devices in use follow. */
DAGBLAS_API dagblas_status dagblas_worker_count(int *count);
DAGBLAS_API dagblas_status dagblas_worker_query(int index, dagblas_worker_info *info);

typedef enum dagblas_rate_origin {
    DAGBLAS_RATE_ESTIMATED, /* from the hardware's description */
    DAGBLAS_RATE_TUNED,     /* from the tuning file */
    DAGBLAS_RATE_MEASURED,  /* by this process */
    DAGBLAS_RATE_CACHED,    /* measured by an earlier one */
    DAGBLAS_RATE_CORRECTED  /* measured, and since corrected from finished tasks */
} dagblas_rate_origin;

typedef struct dagblas_rates {
    double gemm; /* FLOP/s of a large product; 0 if the worker lacks the precision */
    double link; /* bytes a second from page-locked memory to a device; 0 for the CPU */
    dagblas_rate_origin gemm_origin, link_origin;
} dagblas_rates;

/* The rates by which work in that precision is shared out. */
DAGBLAS_API dagblas_status dagblas_worker_rates(int index, dagblas_type type, dagblas_rates *rates);

/* Measures every worker that has only an estimate for that precision, and waits for that. */
DAGBLAS_API dagblas_status dagblas_measure_workers(dagblas_type type);

/* Not for programs: how libdagblas_mpi reaches the task graph. */
DAGBLAS_API const void *dagblas_internal_gateway(void);
DAGBLAS_API const void *dagblas_internal_versioned_gateway(void);

#ifdef __cplusplus
}
#endif

#endif
