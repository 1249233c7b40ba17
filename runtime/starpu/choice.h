/* Which devices become workers: those in DAGBLAS_WORKERS, with each card once. Without that
 * variable, each rank of a launcher takes only its share of the node's GPUs. */
#ifndef DGB_RUNTIME_STARPU_CHOICE_H
#define DGB_RUNTIME_STARPU_CHOICE_H

#include "runtime/starpu/inventory.h"

typedef struct dgb_choice {
    uint64_t devices; /* a bit for each number; all of them open */
    int ranks_per_gpu;
} dgb_choice;

/* Opens no GPU that is another rank's. Needs the topology open. */
dgb_choice dgb_choose_devices(dgb_inventory *inventory);

/* A bit for each GPU that the last choice passed over, as another rank's or as a card's twin. */
uint64_t dgb_ceded_gpus(void);

/* The program has asked for these by number, so later choices cede none of them. */
void dgb_reclaim_gpus(uint64_t numbers);

#endif
