/* The tiler for calls on this process's own memory: it turns a loop's tasks into a call's nodes. */
#ifndef DGB_RUNTIME_PLACEMENT_LOCAL_TILER_H
#define DGB_RUNTIME_PLACEMENT_LOCAL_TILER_H

#include "runtime/memory/fixed_tiles.h"
#include "runtime/placement/loop_plan.h"
#include "runtime/placement/tall_tiles.h"

typedef struct dgb_local_tiler {
    dgb_tiler methods;
    dgb_call *call;
    dgb_loop_plan plan;
    dgb_fixed_arrays fixed;
    dgb_tall_tiles tall_tiles;   /* if the plan has them */
    const dgb_view *overwritten; /* the output of the present loop, if it reads none of it */
    dgb_worker_set berths;       /* if not 0: the devices whose berths replace the plan's owners */
    bool anchors_outputs;        /* whatever the plan */
    int64_t loops;               /* begun so far */
} dgb_local_tiler;

dgb_local_tiler dgb_local_tiler_for(dgb_call *call);
void dgb_local_tiler_free(dgb_local_tiler *tiler);

#endif
