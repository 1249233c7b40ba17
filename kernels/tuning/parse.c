/* Bad syntax condemns the whole file. An entry that is well formed but means nothing to this
 * version is only skipped, so that versions with different kernels can share a file. */
#include "kernels/tuning/format.h"

#include <stdio.h>
#include <stdlib.h>

#define DAMAGED(...) DGB_FAIL(DAGBLAS_BAD_TUNING_FILE, __VA_ARGS__)
#define SKIPPED(...) DGB_FAIL(DAGBLAS_INVALID_PARAMETERS, __VA_ARGS__)

typedef struct word {
    char text[64];
} word;

typedef struct field {
    word name, value;
} field;

typedef struct reader {
    dgb_tuning_table *table;
    int capacity, line_number;
    dgb_text line, device;
} reader;

/* Cut short, and fit to be printed. */
static word word_of(dgb_text text)
{
    word copy = {""};
    memcpy(copy.text, text.start, text.size < sizeof copy.text ? text.size : sizeof copy.text - 1);
    for (size_t i = 0; i < text.size && i < sizeof copy.text - 1; i++)
        if (copy.text[i] < ' ' || copy.text[i] > '~')
            copy.text[i] = '?';
    return copy;
}

static word take_word(dgb_text *rest)
{
    const dgb_text taken = dgb_text_take_until(rest, " \t=");
    *rest = dgb_text_trimmed(*rest);
    return word_of(taken);
}

static bool word_is(const word *w, const char *string)
{
    return dgb_text_is(dgb_text_of(w->text), string);
}

static dagblas_status take_field(dgb_text *rest, field *f)
{
    const dgb_text from = *rest;
    f->name = take_word(rest);
    const bool has_sign = dgb_text_skip(rest, "=");
    *rest = dgb_text_trimmed(*rest);
    f->value = take_word(rest);
    if (!has_sign || !*f->name.text || !*f->value.text)
        return DAMAGED("expected NAME=VALUE, but found \"%s\"", word_of(from).text);
    return DAGBLAS_SUCCESS;
}

/* ---- An entry ---- */

static dagblas_status read_count(const field *f, int64_t *count)
{
    double value = 0;
    if (*count != 0)
        return SKIPPED("%s is given twice", f->name.text);
    if (!dgb_text_number(dgb_text_of(f->value.text), false, &value) || value == 0)
        return SKIPPED("%s is \"%s\", but must be a positive whole number", f->name.text,
                       f->value.text);
    *count = (int64_t)value;
    return DAGBLAS_SUCCESS;
}

static dagblas_status read_rate(const field *f, double *rate)
{
    if (*rate != 0)
        return SKIPPED("gflops is given twice");
    if (!dgb_text_number(dgb_text_of(f->value.text), true, rate) || *rate == 0)
        return SKIPPED("gflops is \"%s\", but must be a positive number such as 1234.5",
                       f->value.text);
    *rate *= 1e9;
    return DAGBLAS_SUCCESS;
}

static dagblas_status read_kernel(const field *f, const dgb_gemm_variant **variant)
{
    if (*variant)
        return SKIPPED("kernel is given twice");
    return dgb_find_variant(f->value.text, variant);
}

static dagblas_status read_field(const field *f, dgb_tuning_entry *entry)
{
    if (word_is(&f->name, "gflops"))
        return read_rate(f, &entry->rate);
    if (word_is(&f->name, "units"))
        return read_count(f, &entry->compute_units);
    if (word_is(&f->name, "kernel"))
        return read_kernel(f, &entry->config.variant);
    int index = 0;
    DGB_TRY(dgb_find_parameter(f->name.text, &index));
    return read_count(f, &entry->config.parameter[index]);
}

static dagblas_status read_fields(dgb_text rest, dgb_tuning_entry *entry)
{
    for (field f; rest.size > 0;) {
        DGB_TRY(take_field(&rest, &f));
        DGB_TRY(read_field(&f, entry));
    }
    if (!entry->config.variant)
        return SKIPPED("kernel is missing");
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++)
        if (entry->config.parameter[i] == 0)
            return SKIPPED("%s is missing", dgb_gemm_parameter_names[i]);
    return dgb_check_rules(&entry->config);
}

static dagblas_status find_routine(const word *routine, dagblas_type *type)
{
    for (int i = 0; i < DGB_PRECISIONS; i++) {
        char name[] = "?gemm";
        name[0] = dgb_types[i].prefix;
        *type = (dagblas_type)i;
        if (word_is(routine, name))
            return DAGBLAS_SUCCESS;
    }
    return SKIPPED("\"%s\" is not a routine that can be tuned", routine->text);
}

static dgb_tuning_entry *add_entry(reader *r)
{
    dgb_tuning_table *table = r->table;
    if (table->count == r->capacity) {
        r->capacity = 2 * r->capacity + DGB_PRECISIONS;
        dgb_tuning_entry *larger = realloc(table->entries, (size_t)r->capacity * sizeof *larger);
        if (!larger)
            return NULL;
        table->entries = larger;
    }
    return &table->entries[table->count++];
}

static dagblas_status read_entry(reader *r, dgb_text rest)
{
    const word routine = take_word(&rest);
    dgb_text fields = rest;
    field f;
    if (rest.size == 0)
        return DAMAGED("expected [DEVICE] or an entry, but found \"%s\"", routine.text);
    while (fields.size > 0)
        DGB_TRY(take_field(&fields, &f));
    if (!r->device.start)
        return DAMAGED("an entry must follow a line that names its [DEVICE]");
    dagblas_type type = DAGBLAS_HALF;
    DGB_TRY(find_routine(&routine, &type));
    dgb_tuning_entry *entry = add_entry(r);
    if (!entry)
        return DAMAGED("host memory ran out");
    *entry = (dgb_tuning_entry){r->device, r->line, r->line_number, .config.type = type};
    DGB_TRY(read_fields(rest, entry));
    entry->is_valid = true;
    return DAGBLAS_SUCCESS;
}

/* ---- The lines ---- */

static dagblas_status read_version(reader *r, dgb_text rest)
{
    const word whole = word_of(rest), magic = take_word(&rest);
    double version = 0;
    if (!word_is(&magic, DGB_TUNING_MAGIC) || !dgb_text_number(rest, false, &version))
        return DAMAGED("expected \"%s %d\", but found \"%s\"", DGB_TUNING_MAGIC, DGB_TUNING_FORMAT,
                       whole.text);
    if (version != DGB_TUNING_FORMAT)
        return DAMAGED("the file has format %d, but this version of dagblas reads format %d",
                       (int)version, DGB_TUNING_FORMAT);
    r->table->has_version = true;
    return DAGBLAS_SUCCESS;
}

/* A name may hold brackets and # itself. It ends at the first ] that only a comment follows. */
static dagblas_status read_device(reader *r, dgb_text rest)
{
    for (const char *start = rest.start; rest.size > 0;) {
        dgb_text_take_until(&rest, "]");
        const dgb_text name = {start, (size_t)(rest.start - start)};
        if (!dgb_text_skip(&rest, "]"))
            break;
        rest = dgb_text_trimmed(rest);
        if (rest.size == 0 || *rest.start == '#') {
            r->device = name;
            return DAGBLAS_SUCCESS;
        }
    }
    return DAMAGED("a line that starts with [ must end with ]");
}

static dagblas_status read_line(reader *r)
{
    if (memchr(r->line.start, '\0', r->line.size))
        return DAMAGED("a zero byte: the file must be UTF-8 text, not UTF-16 or binary");
    dgb_text rest = r->line;
    dgb_text_skip(&rest, "\xEF\xBB\xBF");
    rest = dgb_text_trimmed(rest);
    if (r->table->has_version && dgb_text_skip(&rest, "["))
        return read_device(r, rest);
    rest = dgb_text_trimmed(dgb_text_take_until(&rest, "#"));
    if (rest.size == 0)
        return DAGBLAS_SUCCESS;
    /* Files that were joined have a version each. */
    dgb_text words = rest;
    const word first = take_word(&words);
    return !r->table->has_version || word_is(&first, DGB_TUNING_MAGIC) ? read_version(r, rest)
                                                                       : read_entry(r, rest);
}

void dgb_tuning_parse(dgb_text text, dgb_tuning_table *table)
{
    *table = (dgb_tuning_table){0};
    reader r = {.table = table};
    while (text.size > 0 && table->status != DAGBLAS_BAD_TUNING_FILE) {
        r.line = dgb_text_take_line(&text);
        r.line_number++;
        const dagblas_status status = read_line(&r);
        const bool is_damaged = status == DAGBLAS_BAD_TUNING_FILE;
        if (is_damaged || (status != DAGBLAS_SUCCESS && table->status == DAGBLAS_SUCCESS)) {
            table->status = is_damaged ? status : DAGBLAS_INVALID_PARAMETERS;
            (void)snprintf(table->fault, sizeof table->fault, "line %d: %.400s", r.line_number,
                           dgb_message_buffer());
        }
    }
    if (table->status == DAGBLAS_BAD_TUNING_FILE)
        table->count = 0;
}

const dgb_tuning_entry *dgb_tuning_find(const dgb_tuning_table *table, const char *device,
                                        dagblas_type type)
{
    for (int i = table->count - 1; i >= 0; i--)
        if (table->entries[i].config.type == type && dgb_text_is(table->entries[i].device, device))
            return &table->entries[i];
    return NULL;
}
