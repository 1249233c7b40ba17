#include "runtime/base/settings.h"

#include <stdio.h>
#include <unistd.h>

#include "common/kernel_choice.h"
#include "common/math_mode.h"
#include "common/message.h"
#include "common/variables.h"

dgb_setting_values dgb_settings;

/* ---- Lists of workers ---- */

const char dgb_worker_list_syntax[] = "a comma list of cpu, gpu, opencl and opencl:N";

static bool parse_worker(dgb_text word, dgb_worker_list *list)
{
    const dgb_text kind = dgb_text_take_until(&word, ":");
    if (dgb_text_skip(&word, ":")) {
        int64_t number;
        if (!dgb_text_is(kind, "opencl") || !dgb_parse_count(dgb_text_trimmed(word), &number) ||
            number >= DGB_MOST_DEVICE_NUMBERS)
            return false;
        list->numbers |= (uint64_t)1 << number;
        return true;
    }
    const char *const names[] = {"cpu", "gpu", "opencl"};
    bool *const flags[] = {&list->cpu, &list->gpus, &list->all_devices};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (dgb_text_is(kind, names[i]))
            return *flags[i] = true;
    return false;
}

bool dgb_parse_worker_list(dgb_text text, dgb_worker_list *list)
{
    *list = (dgb_worker_list){0};
    do {
        if (!parse_worker(dgb_text_take_until(&text, ","), list))
            return false;
    } while (dgb_text_skip(&text, ","));
    return true;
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

void dgb_add_workers_to_message(void)
{
    for (int i = 0; i < dgb_worker_count; i++)
        dgb_set_message("%s%s%s", dgb_message_buffer(), i == 0 ? "; the runtime has " : ",",
                        dgb_workers[i].info.name);
    if (dgb_settings.names_workers)
        return;
    dgb_set_message("%s. By default it takes only GPUs, and with DAGBLAS_WORKERS=cpu,opencl every "
                    "device",
                    dgb_message_buffer());
}

/* ---- Variables. An empty one counts as unset. ---- */

static dagblas_status refuse(const char *variable, const char *expected)
{
    const dgb_text value = dgb_variable(variable);
    return DGB_FAIL(DAGBLAS_INVALID_ENVIRONMENT, "%s is \"%.*s\", but must be %s", variable,
                    (int)dgb_min((int64_t)value.size, DGB_MESSAGE_BYTES / 2), value.start,
                    expected);
}

static dagblas_status read_workers(const char *variable, dgb_setting_values *values)
{
    const dgb_text value = dgb_variable(variable);
    values->names_workers = value.size > 0;
    values->workers = (dgb_worker_list){.cpu = true, .gpus = true};
    if (values->names_workers && !dgb_parse_worker_list(value, &values->workers))
        return refuse(variable, dgb_worker_list_syntax);
    return DAGBLAS_SUCCESS;
}

static bool is_automatic(dgb_text value)
{
    return value.size == 0 || dgb_text_is(value, "auto");
}

static dagblas_status read_tile(const char *variable, int64_t *tile)
{
    const dgb_text value = dgb_variable(variable);
    if (!is_automatic(value) && !dgb_parse_count(value, tile))
        return refuse(variable, "a number of elements, such as 2048 or 2k, or auto");
    return DAGBLAS_SUCCESS;
}

static dagblas_status read_memory(const char *variable, int64_t *bytes)
{
    const dgb_text value = dgb_variable(variable);
    if (!is_automatic(value) && !(dgb_parse_memory(value, bytes) && *bytes >= 1 << 20))
        return refuse(variable, "a whole number of mebibytes or a size such as 8G, from 1 MiB up");
    return DAGBLAS_SUCCESS;
}

static dagblas_status read_switch(const char *variable, bool *is_on)
{
    if (!dgb_parse_switch(dgb_variable(variable), is_on))
        return refuse(variable, "0 or 1, false or true, no or yes, or off or on");
    return DAGBLAS_SUCCESS;
}

/* Replaces %r, %p, %h and %%. Any other percent sign is part of the name. */
static bool fill_in_name(const char *pattern, int rank, char *name, size_t size)
{
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, sizeof host - 1);
    size_t used = 0;
    for (const char *c = pattern; *c && used < size; c++) {
        const int field = *c == '%' && c[1] && strchr("rph%", c[1]) ? *++c : '\0';
        if (field == 'r' || field == 'p')
            used +=
                (size_t)snprintf(name + used, size - used, "%d", field == 'r' ? rank : getpid());
        else if (field == 'h')
            used += (size_t)snprintf(name + used, size - used, "%s", host);
        else
            used += (size_t)snprintf(name + used, size - used, "%c", *c);
    }
    return used < size;
}

/* Beside three switches, it is taken for a fourth. */
static dagblas_status read_trace(const char *variable, dgb_setting_values *values)
{
    dgb_text value = dgb_variable(variable);
    bool is_on;
    if (dgb_parse_switch(value, &is_on)) {
        if (!is_on)
            return DAGBLAS_SUCCESS;
        value = dgb_text_of("dagblas-%p.json");
    }
    char pattern[sizeof values->trace];
    if (!dgb_parse_path(value, pattern, sizeof pattern) ||
        !fill_in_name(pattern, values->launch.rank, values->trace, sizeof values->trace))
        return refuse(variable, "the path of a file");
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_settings_read(void)
{
    dgb_setting_values values = {.launch = dgb_launch_read()};
    DGB_TRY(read_workers("DAGBLAS_WORKERS", &values));
    DGB_TRY(read_tile("DAGBLAS_TILE", &values.tile));
    DGB_TRY(read_memory("DAGBLAS_DEVICE_MEMORY_MB", &values.device_memory_bytes));
    DGB_TRY(dgb_read_math_mode(&values.math));
    DGB_TRY(read_switch("DAGBLAS_STATS", &values.stats));
    DGB_TRY(read_switch("DAGBLAS_LOG", &values.log));
    DGB_TRY(read_switch("DAGBLAS_CHECK", &values.check));
    DGB_TRY(read_trace("DAGBLAS_TRACE", &values));
    /* The kernels read these themselves, but their refusal would only send work to the CPU. */
    bool only_portable, always_emulates;
    DGB_TRY(dgb_read_kernel_choice(&only_portable));
    DGB_TRY(dgb_read_emulation_choice(&always_emulates));
    dgb_settings = values;
    return DAGBLAS_SUCCESS;
}
