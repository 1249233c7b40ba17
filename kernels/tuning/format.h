/* The text of the tuning file, which docs/tuning.md defines. */
#ifndef DGB_KERNELS_TUNING_FORMAT_H
#define DGB_KERNELS_TUNING_FORMAT_H

#include "common/text.h"
#include "kernels/tuning/rules.h"

#define DGB_TUNING_MAGIC "dagblas-tuning"
enum { DGB_TUNING_FORMAT = 1, DGB_TUNING_FAULT_BYTES = 512 };

typedef struct dgb_tuning_entry {
    dgb_text device, line; /* they point into the file's text */
    int line_number;
    bool is_valid; /* if not, only the above and config.type mean anything */
    dgb_gemm_config config;
    double rate;           /* in FLOP/s, or 0 */
    int64_t compute_units; /* that gave the rate, or 0 */
} dgb_tuning_entry;

typedef struct dgb_tuning_table {
    dgb_tuning_entry *entries; /* from malloc, in the order of their lines */
    int count;
    bool has_version;
    dagblas_status status;              /* as from dagblas_cl_check_tuning */
    char fault[DGB_TUNING_FAULT_BYTES]; /* starts with "line N: " */
} dgb_tuning_table;

/* Takes any bytes. A damaged text gives no entries. It may overwrite the thread's message. */
void dgb_tuning_parse(dgb_text text, dgb_tuning_table *table);

/* The last of a device's entries for that precision, or NULL. */
const dgb_tuning_entry *dgb_tuning_find(const dgb_tuning_table *table, const char *device,
                                        dagblas_type type);

/* The text, which gave the table, with the entry replaced or added. From malloc, or NULL. */
char *dgb_tuning_rewrite(dgb_text text, const dgb_tuning_table *table, const dgb_device *device,
                         const dgb_gemm_config *config, double rate);

#endif
