/* The folder in which StarPU keeps its measurements of the buses. StarPU aborts if it cannot write
 * there, or finds a file cut short, so one process at a time checks the folder and then starts. */
#ifndef DGB_RUNTIME_STARPU_CALIBRATION_H
#define DGB_RUNTIME_STARPU_CALIBRATION_H

#include "dagblas/status.h"

typedef struct dgb_calibration {
    char folder[256]; /* StarPU takes no longer path */
    int lock;         /* -1 if the folder is a temporary one */
    bool is_empty;    /* so StarPU will open every device, to measure it */
} dgb_calibration;

/* Locks a folder that is either intact or empty. */
dagblas_status dgb_calibration_open(dgb_calibration *calibration, int device_count);

void dgb_calibration_close(dgb_calibration *calibration, bool starpu_started);

#endif
