/* Scratch buffers. They are reused from call to call, so that device memory stays flat however many
 * calls are pending. */
#ifndef DGB_KERNELS_CORE_WORKSPACE_H
#define DGB_KERNELS_CORE_WORKSPACE_H

#include "kernels/core/stream.h"

/* At least `bytes`, of undefined contents. The buffer goes back by itself when the enclosing
 * dgb_cl_run ends, and is never released by the taker. */
dagblas_status dgb_workspace_take(dgb_stream *stream, int64_t bytes, cl_mem *buffer);

/* The same for one that may fill a share of the device. Those serve no other request, or a caller's
 * small copy could take the only one, and a second would be made. */
dagblas_status dgb_workspace_take_bulk(dgb_stream *stream, int64_t bytes, cl_mem *buffer);

/* Takes a buffer and fills it from host memory, which is free again on return. */
dagblas_status dgb_workspace_upload(dgb_stream *stream, const void *data, int64_t bytes,
                                    cl_mem *buffer);

/* Gives a buffer back early, as soon as the commands that use it are enqueued. NULL is ignored. */
void dgb_workspace_return(dgb_stream *stream, cl_mem buffer);

/* Whether the buffer is workspace of this stream, rather than an operand of the call. */
bool dgb_is_workspace(const dgb_stream *stream, const void *buffer);

/* ---- For kernels/core ---- */

/* Gives back what was taken at the stream's present depth or deeper. */
void dgb_workspace_unwind(dgb_stream *stream);

/* Whether the pool can take the stream's blocks only with an event. */
bool dgb_workspace_needs_event(const dgb_stream *stream);

/* Hands a closing stream's buffers to its site. `last_use` covers its commands; if that is NULL,
 * the buffers are released instead. */
void dgb_workspace_hand_over(dgb_stream *stream, cl_event last_use);

void dgb_workspace_free(struct dgb_block *blocks);

/* For a site that is going. Its uploads may be pending. */
void dgb_uploads_free(struct dgb_site *site);

#endif
