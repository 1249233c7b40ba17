/* Puts one entry into the text of a tuning file, and leaves every other byte as it was. */
#include "kernels/tuning/format.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The parameters come last, so that a line that was cut short is never valid. */
static void print_entry(FILE *out, const dgb_device *device, const dgb_gemm_config *config,
                        double rate)
{
    fprintf(out, "%cgemm kernel=%s", dgb_types[config->type].prefix, config->variant->name);
    if (rate > 0) {
        /* In whole numbers, because %f follows the locale. */
        const int64_t hundredths = dgb_max(llround(rate * 1e-7), 1);
        fprintf(out, " gflops=%" PRId64 ".%02" PRId64 " units=%" PRId64, hundredths / 100,
                hundredths % 100, dgb_max(device->compute_units, 1));
    }
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++)
        fprintf(out, " %s=%" PRId64, dgb_gemm_parameter_names[i], config->parameter[i]);
}

/* The line to replace, or an empty one behind the device's last entry. Else it starts at NULL. */
static dgb_text find_place(const dgb_tuning_table *table, const char *device, dagblas_type type)
{
    const dgb_tuning_entry *old = dgb_tuning_find(table, device, type);
    if (old)
        return old->line;
    for (int i = table->count - 1; i >= 0; i--)
        if (dgb_text_is(table->entries[i].device, device))
            return (dgb_text){table->entries[i].line.start + table->entries[i].line.size, 0};
    return (dgb_text){NULL, 0};
}

char *dgb_tuning_rewrite(dgb_text text, const dgb_tuning_table *table, const dgb_device *device,
                         const dgb_gemm_config *config, double rate)
{
    char *result = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&result, &size);
    if (!out)
        return NULL;
    const char *end = memmem(text.start, text.size, "\r\n", 2) ? "\r\n" : "\n";
    const dgb_text place = find_place(table, device->name, config->type);
    const dgb_text head =
        dgb_text_take(&text, place.start ? (size_t)(place.start - text.start) : text.size);
    dgb_text_take(&text, place.size);

    fprintf(out, "%.*s", (int)head.size, head.start);
    if (head.size > 0 && !strchr("\r\n", head.start[head.size - 1]))
        fputs(end, out);
    if (!table->has_version)
        fprintf(out, "%s %d%s", DGB_TUNING_MAGIC, DGB_TUNING_FORMAT, end);
    if (!place.start)
        fprintf(out, "%s[%s]%s", end, device->name, end);
    print_entry(out, device, config, rate);
    fprintf(out, "%s%.*s", end, (int)text.size, text.start);

    const bool is_whole = !ferror(out);
    if (fclose(out) == 0 && is_whole)
        return result;
    free(result);
    return NULL;
}
