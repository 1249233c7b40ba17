/* The service thread takes the graph forward when something has been posted to the mailbox. */
#ifndef DGB_RUNTIME_RUN_SERVICE_H
#define DGB_RUNTIME_RUN_SERVICE_H

#include "dagblas/status.h"

dagblas_status dgb_service_start(void);

/* The runtime's lock must be free. */
void dgb_service_stop(void);

#endif
