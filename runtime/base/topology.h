/* Which cores the library's threads run on, by hwloc. */
#ifndef DGB_RUNTIME_BASE_TOPOLOGY_H
#define DGB_RUNTIME_BASE_TOPOLOGY_H

#include "codelets/worker.h"
#include "runtime/base/card.h"

/* Finds the cores that any thread of the process or any of OpenMP's places may use. So a launcher's
 * binding holds, but not that of the one thread which happens to call first. It is for a thread of
 * ours, and moves that to those cores. */
void dgb_topology_open(void);
void dgb_topology_close(void);

/* NULL if they are not known. */
const cpu_set_t *dgb_process_cores(void);

/* The rest work only while the topology is open. */

/* Those of them next to the device's bus, or else all. */
cpu_set_t dgb_cores_near(cl_device_id device);

/* The machine's cores next to the card's bus; none if that is not known. */
cpu_set_t dgb_cores_beside(const dgb_card *card);

/* Higher for a card that is nearer to the process's cores. */
int dgb_nearness_of(const dgb_card *card);

/* As StarPU counts them: those that the control group allows, whatever the binding. */
int dgb_allowed_core_count(void);

void dgb_processor_name(char *name, size_t size);

#endif
