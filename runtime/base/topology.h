/* Which cores the library's threads run on, by hwloc. */
#ifndef DGB_RUNTIME_BASE_TOPOLOGY_H
#define DGB_RUNTIME_BASE_TOPOLOGY_H

#include "codelets/worker.h"

/* Finds the cores that any thread of the process or any of OpenMP's places may use. So a launcher's
 * binding holds, but not that of the one thread which happens to call first. It is for a thread of
 * ours, and moves that to those cores. */
void dgb_topology_open(void);
void dgb_topology_close(void);

/* NULL if they are not known. */
const cpu_set_t *dgb_process_cores(void);

/* Those of them next to the device's bus, or else all. Only while the topology is open. */
cpu_set_t dgb_cores_near(cl_device_id device);

void dgb_processor_name(char *name, size_t size);

#endif
