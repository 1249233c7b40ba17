/* The calls of cl_tuning.h that read and change parameters. */
#include "dagblas/cl_tuning.h"

#include "kernels/tuning/choice.h"
#include "kernels/tuning/file.h"

#include <pthread.h>

_Static_assert((int)DGB_TUNABLE_PARAMETERS <= (int)DAGBLAS_CL_MAX_PARAMETERS, "no room for all");

/* Far above any device, and within the nine digits that the file gives to GFLOP/s. */
static const double MOST_RATE = 1e17;

/* A change starts from the present values, so changes take turns. */
static pthread_mutex_t change_lock = PTHREAD_MUTEX_INITIALIZER;

static dagblas_status find_device(cl_device_id id, dagblas_type type, const dgb_device **device)
{
    if (!id)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "device is NULL");
    if ((unsigned)type >= DGB_PRECISIONS)
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "type %d is not a precision", (int)type);
    return dgb_device_get(id, device);
}

static dagblas_status find_tuning(const dgb_device *device, dagblas_type type, const char *kernel,
                                  dgb_tuning *tuning)
{
    if (!kernel)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "kernel is NULL");
    *tuning = dgb_tuning_for_large_products(device, type);
    if (!tuning->config.variant)
        return DGB_FAIL(DAGBLAS_UNSUPPORTED_PRECISION, "%s cannot run %cgemm", device->name,
                        dgb_types[type].prefix);
    const dgb_gemm_variant *variant = tuning->config.variant;
    if (!dgb_text_is(dgb_text_of(kernel), "gemm"))
        DGB_TRY(dgb_find_variant(kernel, &variant));
    if (variant == tuning->config.variant)
        return DAGBLAS_SUCCESS;
    const dgb_gemm_config *row = dgb_variant_row(device, type, variant);
    if (!row)
        return DGB_FAIL(DAGBLAS_UNKNOWN_KERNEL, "%s cannot run %cgemm by %s", device->name,
                        dgb_types[type].prefix, variant->name);
    *tuning = (dgb_tuning){.config = *row};
    return DAGBLAS_SUCCESS;
}

const char *dagblas_cl_kernel_name(int index)
{
    const dgb_gemm_variant *variant = dgb_tunable_variant(index);
    return variant ? variant->name : NULL;
}

dagblas_status dagblas_cl_get_parameters(cl_device_id device, dagblas_type type, const char *kernel,
                                         dagblas_cl_parameters *parameters)
{
    static const char *const origins[] = {
        [DGB_BUILT_IN] = "built-in", [DGB_FROM_FILE] = "file", [DGB_OVERRIDE] = "override"};
    if (!parameters)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "parameters is NULL");
    const dgb_device *facts = NULL;
    dgb_tuning tuning;
    DGB_TRY(find_device(device, type, &facts));
    DGB_TRY(find_tuning(facts, type, kernel, &tuning));
    *parameters = (dagblas_cl_parameters){tuning.config.variant->name, origins[tuning.origin],
                                          tuning.rate, .count = DGB_TUNABLE_PARAMETERS};
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++) {
        parameters->names[i] = dgb_gemm_parameter_names[i];
        parameters->values[i] = tuning.config.parameter[i];
    }
    return DAGBLAS_SUCCESS;
}

static dagblas_status change(const dgb_device *device, dagblas_type type, const char *kernel,
                             int count, const char *const *names, const int64_t *values)
{
    dgb_tuning tuning;
    DGB_TRY(find_tuning(device, type, kernel, &tuning));
    bool is_given[DGB_GEMM_PARAMETERS] = {false};
    for (int i = 0, index = 0; i < count; i++) {
        if (!names[i])
            return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "names[%d] is NULL", i);
        DGB_TRY(dgb_find_parameter(names[i], &index));
        if (is_given[index])
            return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "%s is given twice", names[i]);
        is_given[index] = true;
        tuning.config.parameter[index] = values[i];
    }
    DGB_TRY(dgb_check_rules(&tuning.config));
    DGB_TRY(dgb_check_fit(&tuning.config, device));
    return dgb_tuning_override(device, type, &tuning.config);
}

dagblas_status dagblas_cl_set_parameters(cl_device_id device, dagblas_type type, const char *kernel,
                                         int count, const char *const *names, const int64_t *values)
{
    if (count < 0)
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "count is %d, but must be at least 0", count);
    if (count > 0 && (!names || !values))
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s is NULL", names ? "values" : "names");
    const dgb_device *facts = NULL;
    DGB_TRY(find_device(device, type, &facts));
    pthread_mutex_lock(&change_lock);
    const dagblas_status status = change(facts, type, kernel, count, names, values);
    pthread_mutex_unlock(&change_lock);
    return status;
}

dagblas_status dagblas_cl_reset_parameters(cl_device_id device, dagblas_type type)
{
    const dgb_device *facts = NULL;
    DGB_TRY(find_device(device, type, &facts));
    pthread_mutex_lock(&change_lock);
    const dagblas_status status = dgb_tuning_override(facts, type, NULL);
    pthread_mutex_unlock(&change_lock);
    return status;
}

dagblas_status dagblas_cl_save_parameters(cl_device_id device, dagblas_type type, double rate)
{
    if (!(rate >= 0 && rate < MOST_RATE))
        return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "%g FLOP/s is not a rate", rate);
    const dgb_device *facts = NULL;
    dgb_tuning tuning;
    DGB_TRY(find_device(device, type, &facts));
    DGB_TRY(find_tuning(facts, type, "gemm", &tuning));
    return dgb_tuning_file_update(facts, &tuning.config, rate);
}

dagblas_status dagblas_cl_check_tuning(cl_device_id device)
{
    const dgb_device *facts = NULL;
    if (device)
        DGB_TRY(dgb_device_get(device, &facts));
    return dgb_tuning_check(facts);
}

dagblas_status dagblas_cl_reload_tuning(void)
{
    pthread_mutex_lock(&change_lock);
    dgb_tuning_forget();
    pthread_mutex_unlock(&change_lock);
    return dgb_tuning_check(NULL);
}
