#include "runtime/base/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/kernel_choice.h"
#include "common/message.h"

enum { MOST_DEVICE_NUMBERS = 64 };

dgb_setting_values dgb_settings;

/* ---- Lists of workers ---- */

const char dgb_worker_list_syntax[] = "a comma list of cpu, gpu, opencl and opencl:N";

static bool parse_worker(const char *word, size_t length, dgb_worker_list *list)
{
    static const char prefix[] = "opencl:";
    const char *const names[] = {"cpu", "gpu", "opencl"};
    bool *const flags[] = {&list->cpu, &list->gpus, &list->all_devices};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (length == strlen(names[i]) && strncmp(word, names[i], length) == 0)
            return *flags[i] = true;

    const size_t skipped = strlen(prefix);
    if (length <= skipped || strncmp(word, prefix, skipped) != 0 ||
        strspn(word + skipped, "0123456789") != length - skipped)
        return false;
    const long number = strtol(word + skipped, NULL, 10);
    if (number < MOST_DEVICE_NUMBERS)
        list->numbers |= (uint64_t)1 << number;
    return number < MOST_DEVICE_NUMBERS;
}

bool dgb_parse_worker_list(const char *text, dgb_worker_list *list)
{
    *list = (dgb_worker_list){0};
    do {
        text += strspn(text, " ");
        const size_t length = strcspn(text, ", ");
        if (!parse_worker(text, length, list))
            return false;
        text += length + strspn(text + length, " ");
    } while (*text++ == ',');
    return text[-1] == '\0';
}

bool dgb_list_has_device(const dgb_worker_list *list, int number, bool is_gpu)
{
    return list->all_devices || (list->gpus && is_gpu) || (list->numbers >> number & 1);
}

dgb_worker_set dgb_workers_in_list(const dgb_worker_list *list)
{
    dgb_worker_set set = list->cpu ? DGB_CPU_ONLY : 0;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        if (dgb_list_has_device(list, dgb_workers[i].number, dgb_workers[i].is_gpu))
            set |= dgb_only(i);
    return set;
}

int dgb_first_absent_device(const dgb_worker_list *list)
{
    uint64_t absent = list->numbers;
    for (int i = DGB_FIRST_DEVICE; i < dgb_worker_count; i++)
        absent &= ~((uint64_t)1 << dgb_workers[i].number);
    return absent ? __builtin_ctzll(absent) : -1;
}

/* ---- Variables. An empty one counts as unset. ---- */

static const char *text_of(const char *variable)
{
    const char *text = getenv(variable);
    return text && *text ? text : NULL;
}

static dagblas_status refuse(const char *variable, const char *expected)
{
    return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT, "%s is \"%s\", but must be %s", variable,
                    text_of(variable), expected);
}

static dagblas_status read_number(const char *variable, int64_t least, int64_t most,
                                  const char *expected, int64_t *value)
{
    const char *text = text_of(variable);
    *value = 0;
    if (!text)
        return DAGBLAS_SUCCESS;
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    const bool is_number = errno == 0 && end != text && end[strspn(end, " ")] == '\0';
    return is_number && *value >= least && *value <= most ? DAGBLAS_SUCCESS
                                                          : refuse(variable, expected);
}

static dagblas_status read_switch(const char *variable, bool *is_on)
{
    int64_t value;
    DGB_TRY(read_number(variable, 0, 1, "0 or 1", &value));
    *is_on = value == 1;
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_settings_read(void)
{
    dgb_setting_values values = {.workers = {.cpu = true, .gpus = true},
                                 .trace = text_of("DAGBLAS_TRACE")};
    const char *workers = text_of("DAGBLAS_WORKERS");
    values.names_workers = workers != NULL;
    if (workers && !dgb_parse_worker_list(workers, &values.workers))
        return refuse("DAGBLAS_WORKERS", dgb_worker_list_syntax);
    DGB_TRY(read_number("DAGBLAS_TILE", 0, INT64_MAX, "a number of elements, or 0 for automatic",
                        &values.tile));
    int64_t mebibytes;
    DGB_TRY(read_number("DAGBLAS_DEVICE_MEMORY_MB", 1, INT64_MAX >> 20,
                        "a whole number of mebibytes, from 1 up", &mebibytes));
    values.device_memory_bytes = mebibytes << 20;
    DGB_TRY(read_switch("DAGBLAS_STATS", &values.stats));
    DGB_TRY(read_switch("DAGBLAS_LOG", &values.log));
    DGB_TRY(read_switch("DAGBLAS_CHECK", &values.check));
    /* The kernels read this one themselves, but their refusal would only send work to the CPU. */
    bool only_portable;
    DGB_TRY(dgb_read_kernel_choice(&only_portable));
    dgb_settings = values;
    return DAGBLAS_SUCCESS;
}
