/* The parameters of the GEMM kernels, and the file that keeps them. docs/tuning.md has the names,
 * the rules and the format. */
#ifndef DAGBLAS_CL_TUNING_H
#define DAGBLAS_CL_TUNING_H

#include "cl_library.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DAGBLAS_CL_MAX_PARAMETERS = 16 };

/* The strings are static. */
typedef struct dagblas_cl_parameters {
    const char *kernel; /* such as "portable-tiled" */
    const char *origin; /* "built-in", "file" or "override" */
    double rate;        /* of a large product in FLOP/s, as measured; 0 if it was not */
    int count;
    const char *names[DAGBLAS_CL_MAX_PARAMETERS];
    int64_t values[DAGBLAS_CL_MAX_PARAMETERS];
} dagblas_cl_parameters;

/* The kernels that have parameters, counted from 0. NULL after the last. */
DAGBLAS_API const char *dagblas_cl_kernel_name(int index);

/* Reads a kernel's parameters. `kernel` is one of the names above, or "gemm" for the one that large
 * products use on this device. */
DAGBLAS_API dagblas_status dagblas_cl_get_parameters(cl_device_id device, dagblas_type type,
                                                     const char *kernel,
                                                     dagblas_cl_parameters *parameters);

/* Makes this process's later large products use that kernel. Parameters that are not named stay as
 * dagblas_cl_get_parameters reads them. An invalid set is refused and changes nothing. */
DAGBLAS_API dagblas_status dagblas_cl_set_parameters(cl_device_id device, dagblas_type type,
                                                     const char *kernel, int count,
                                                     const char *const *names,
                                                     const int64_t *values);

/* Goes back to the built-in kernel and parameters, whatever the file says. */
DAGBLAS_API dagblas_status dagblas_cl_reset_parameters(cl_device_id device, dagblas_type type);

/* Writes the parameters in use to the tuning file, for later runs, with their rate in FLOP/s or 0.
 * The file is replaced atomically and its other lines stay. A damaged one is left alone. */
DAGBLAS_API dagblas_status dagblas_cl_save_parameters(cl_device_id device, dagblas_type type,
                                                      double rate);

/* Where the tuning file is, or would be. */
DAGBLAS_API dagblas_status dagblas_cl_tuning_path(char *path, size_t size);

/* Reports the first fault, with its line in dagblas_last_error: DAGBLAS_BAD_TUNING_FILE if the
 * whole file is ignored, DAGBLAS_INVALID_PARAMETERS if an entry or override is. A missing file is
 * no fault. `device` may be NULL, to leave out what depends on a device. */
DAGBLAS_API dagblas_status dagblas_cl_check_tuning(cl_device_id device);

/* Drops all overrides, reads the file again, and checks it. */
DAGBLAS_API dagblas_status dagblas_cl_reload_tuning(void);

#ifdef __cplusplus
}
#endif

#endif
