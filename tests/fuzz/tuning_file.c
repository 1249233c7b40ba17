/* The reader of tuning files takes any bytes: it names the line that it refuses, lets only valid
 * parameters through, and reads back what is written into a file that it accepts. */
#include <stdlib.h>

#include "kernels/tuning/format.h"
#include "tests/support/check.h"

static void check_table(const dgb_tuning_table *table)
{
    CHECK(table->status == DAGBLAS_SUCCESS || strncmp(table->fault, "line ", strlen("line ")) == 0);
    CHECK(table->status != DAGBLAS_BAD_TUNING_FILE || table->count == 0);
    for (int i = 0; i < table->count; i++)
        if (table->entries[i].is_valid)
            CHECK_OK(dgb_check_rules(&table->entries[i].config));
}

static void check_rewriting(dgb_text text, const dgb_tuning_table *table)
{
    static const dgb_device device = {.name = "A device", .compute_units = 1};
    const dgb_gemm_config *config = &dgb_gemm_configs[0];
    char *rewritten = dgb_tuning_rewrite(text, table, &device, config, 1e9);
    CHECK(rewritten != NULL);
    dgb_tuning_table again;
    dgb_tuning_parse(dgb_text_of(rewritten), &again);
    const dgb_tuning_entry *entry = dgb_tuning_find(&again, device.name, config->type);
    CHECK_THAT(entry && entry->is_valid && entry->rate == 1e9, "%s in\n%s", again.fault, rewritten);
    free(again.entries);
    free(rewritten);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const dgb_text text = {(const char *)data, size};
    dgb_tuning_table table;
    dgb_tuning_parse(text, &table);
    check_table(&table);
    if (table.status != DAGBLAS_BAD_TUNING_FILE)
        check_rewriting(text, &table);
    free(table.entries);
    return 0;
}
