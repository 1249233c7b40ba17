/* The service thread takes the graph forward when StarPU has finished something. StarPU's callbacks
 * only post to it: they may run inside a submission, with the runtime's lock held. */
#ifndef DGB_RUNTIME_CORE_SERVICE_H
#define DGB_RUNTIME_CORE_SERVICE_H

#include "runtime/core/node.h"

dagblas_status dgb_service_start(void);

/* The runtime's lock must be free. */
void dgb_service_stop(void);

/* Has dgb_resume called on the node. From any thread. */
void dgb_service_post(dgb_node *node);

/* Whether something has ended whose successors have not been released yet. From any thread. */
bool dgb_service_is_behind(void);

#endif
