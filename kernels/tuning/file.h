/* The tuning file on disk. */
#ifndef DGB_KERNELS_TUNING_FILE_H
#define DGB_KERNELS_TUNING_FILE_H

#include "kernels/tuning/format.h"

#include <limits.h>

typedef struct dgb_tuning_file {
    char path[PATH_MAX];
    char *bytes;
    dgb_text text;
    dgb_tuning_table table; /* its fault may also be that the file cannot be read */
} dgb_tuning_file;

/* A missing file is an empty one. It may overwrite the thread's message. */
void dgb_tuning_file_read(dgb_tuning_file *file);
void dgb_tuning_file_free(dgb_tuning_file *file);

/* The table's status, with its fault as the message. */
dagblas_status dgb_tuning_file_check(const dgb_tuning_file *file);

dagblas_status dgb_tuning_file_update(const dgb_device *device, const dgb_gemm_config *config,
                                      double rate);

#endif
