/* What the DAGBLAS_ variables say. They are read each time the runtime starts. */
#ifndef DGB_RUNTIME_BASE_SETTINGS_H
#define DGB_RUNTIME_BASE_SETTINGS_H

#include <limits.h>

#include "codelets/worker.h"
#include "common/text.h"
#include "runtime/base/launcher.h"

enum { DGB_MOST_DEVICE_NUMBERS = 64 };

/* A list such as "cpu,gpu" or "opencl:0,opencl:2". */
typedef struct dgb_worker_list {
    bool cpu, gpus, all_devices;
    uint64_t numbers; /* a bit for each opencl:N */
} dgb_worker_list;

typedef struct dgb_setting_values {
    dgb_worker_list workers;
    bool names_workers;
    int64_t tile, device_memory_bytes; /* 0 if not set */
    dagblas_math_mode math;
    bool stats, log, check;
    dgb_launch launch;
    char trace[PATH_MAX]; /* or empty */
} dgb_setting_values;

extern dgb_setting_values dgb_settings;

dagblas_status dgb_settings_read(void);

extern const char dgb_worker_list_syntax[];
bool dgb_parse_worker_list(dgb_text text, dgb_worker_list *list);

bool dgb_list_has_device(const dgb_worker_list *list, int number, bool is_gpu);

/* Those of the runtime's workers that the list names; perhaps none. */
dgb_worker_set dgb_workers_in_list(const dgb_worker_list *list);

/* The N of an opencl:N in the list that the runtime does not have, or -1. */
int dgb_first_absent_device(const dgb_worker_list *list);

/* For an error about a worker that is not there: says which are. It needs the lock. */
void dgb_add_workers_to_message(void);

#endif
