#include "kernels/tuning/store.h"

#include "kernels/tuning/file.h"

#include <pthread.h>
#include <stdlib.h>

/* Takes precedence over the file. */
typedef struct override {
    cl_device_id device;
    dagblas_type type;
    dgb_tuning tuning;
    const dgb_gemm_variant *rejected; /* if that is why the built-in parameters apply */
    int rejected_line;                /* in the file, or 0 */
    struct override *next;
} override;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static override *overrides;
static dgb_tuning_file file;
static bool has_read_file;

static void lock_and_read_file(void)
{
    pthread_mutex_lock(&lock);
    if (has_read_file)
        return;
    char message[DGB_MESSAGE_BYTES];
    memcpy(message, dgb_message_buffer(), sizeof message);
    dgb_tuning_file_read(&file);
    memcpy(dgb_message_buffer(), message, sizeof message);
    has_read_file = true;
}

static override *find_override(const dgb_device *device, dagblas_type type)
{
    override *found = overrides;
    while (found && (found->device != device->id || found->type != type))
        found = found->next;
    return found;
}

/* One that stands for the built-in parameters, or NULL without memory. */
static override *blank_override(const dgb_device *device, dagblas_type type)
{
    override *found = find_override(device, type);
    if (!found && (found = malloc(sizeof *found))) {
        found->next = overrides;
        overrides = found;
    }
    if (found)
        *found = (override){.device = device->id, .type = type, .next = found->next};
    return found;
}

static dgb_tuning tuning_in_use(const dgb_device *device, dagblas_type type)
{
    const override *found = find_override(device, type);
    if (found)
        return found->tuning;
    const dgb_tuning_entry *entry = dgb_tuning_find(&file.table, device->name, type);
    if (!entry || !entry->is_valid || !dgb_gemm_fits(&entry->config, device))
        return (dgb_tuning){0};
    /* A part of a device goes by the name of the whole. */
    const double share =
        entry->compute_units ? (double)device->compute_units / (double)entry->compute_units : 1;
    return (dgb_tuning){DGB_FROM_FILE, entry->config, entry->rate * share};
}

dgb_tuning dgb_tuning_get(const dgb_device *device, dagblas_type type)
{
    lock_and_read_file();
    const dgb_tuning tuning = tuning_in_use(device, type);
    pthread_mutex_unlock(&lock);
    return tuning;
}

dagblas_status dgb_tuning_override(const dgb_device *device, dagblas_type type,
                                   const dgb_gemm_config *config)
{
    pthread_mutex_lock(&lock);
    override *added = blank_override(device, type);
    if (added && config)
        added->tuning = (dgb_tuning){.origin = DGB_OVERRIDE, .config = *config};
    pthread_mutex_unlock(&lock);
    return added ? DAGBLAS_SUCCESS : DGB_FAIL_NO_MEMORY();
}

void dgb_tuning_reject(const dgb_device *device, const dgb_gemm_config *config)
{
    lock_and_read_file();
    const dgb_tuning tuning = tuning_in_use(device, config->type);
    override *added =
        dgb_same_config(&tuning.config, config) ? blank_override(device, config->type) : NULL;
    if (added)
        added->rejected = config->variant;
    if (added && tuning.origin == DGB_FROM_FILE)
        added->rejected_line =
            dgb_tuning_find(&file.table, device->name, config->type)->line_number;
    pthread_mutex_unlock(&lock);
}

/* Says where the fault in the thread's message is. */
static dagblas_status fault_at(int line)
{
    if (line == 0)
        return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "%s; the override is ignored",
                        dgb_message_buffer());
    return DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, "%s: line %d: %s; the entry is ignored", file.path,
                    line, dgb_message_buffer());
}

static dagblas_status check_precision(const dgb_device *device, dagblas_type type)
{
    const override *found = find_override(device, type);
    if (found && found->rejected) {
        dgb_set_message("%cgemm by %s did not build, or gave a wrong result",
                        dgb_types[type].prefix, found->rejected->name);
        return fault_at(found->rejected_line);
    }
    const dgb_tuning_entry *entry = dgb_tuning_find(&file.table, device->name, type);
    if (entry && entry->is_valid && dgb_check_fit(&entry->config, device) != DAGBLAS_SUCCESS)
        return fault_at(entry->line_number);
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_tuning_check(const dgb_device *device)
{
    lock_and_read_file();
    dagblas_status status = dgb_tuning_file_check(&file);
    for (int type = 0; device && type < DGB_PRECISIONS && status == DAGBLAS_SUCCESS; type++)
        status = check_precision(device, (dagblas_type)type);
    pthread_mutex_unlock(&lock);
    return status;
}

void dgb_tuning_forget(void)
{
    pthread_mutex_lock(&lock);
    while (overrides) {
        override *next = overrides->next;
        free(overrides);
        overrides = next;
    }
    if (has_read_file)
        dgb_tuning_file_free(&file);
    has_read_file = false;
    pthread_mutex_unlock(&lock);
}
