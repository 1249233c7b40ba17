#include "values.h"

#include "command.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool append_choice(choices *list, choice item)
{
    if (list->count < MAX_CHOICES)
        list->at[list->count] = item;
    list->count++;
    return true;
}

/* Reads up to `most` numbers between separators. Returns how many, or 0 if there is more to it. */
static int read_numbers(const char *text, char separator, int most, int64_t *numbers)
{
    for (int count = 0; count < most && isdigit((unsigned char)*text);) {
        char *end;
        numbers[count] = strtoll(text, &end, 10);
        if (numbers[count++] > INT_MAX)
            break;
        if (*end == '\0')
            return count;
        if (*end != separator)
            break;
        text = end + 1;
    }
    return 0;
}

bool read_integer(const char *text, int64_t least, int64_t most, int64_t *value)
{
    return read_numbers(text, ',', 1, value) == 1 && *value >= least && *value <= most;
}

bool read_count_or_zero(const char *text, choices *list)
{
    int64_t value;
    return read_integer(text, 0, INT_MAX, &value) && append_choice(list, (choice){.value = value});
}

bool read_count(const char *text, choices *list)
{
    int64_t value;
    return read_integer(text, 1, INT_MAX, &value) && append_choice(list, (choice){.value = value});
}

bool read_text(const char *text, choices *list)
{
    return *text && append_choice(list, (choice){.text = text});
}

/* FIRST:LAST doubles, and FIRST:LAST:STEP adds. */
static bool read_range(const char *text, choices *list)
{
    int64_t range[3];
    const int count = read_numbers(text, ':', 3, range);
    if (count < 2 || range[0] < 1 || range[1] < range[0] || (count == 3 && range[2] < 1))
        return false;
    for (int64_t n = range[0]; n <= range[1] && list->count <= MAX_CHOICES;
         n += count == 3 ? range[2] : n)
        append_choice(list, (choice){n, n, n, text});
    return true;
}

bool read_size(const char *text, choices *list)
{
    if (strchr(text, ':'))
        return read_range(text, list);
    int64_t size[3];
    const int count = read_numbers(text, 'x', 3, size);
    for (int i = 0; i < count; i++)
        if (size[i] < 1)
            return false;
    return count > 0 &&
           append_choice(list, (choice){size[0], size[count > 1], size[count - 1], text});
}

static bool read_name(const char *text, const char *const *names, int count, choices *list)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(text, names[i]) == 0)
            return append_choice(list, (choice){.value = i, .text = names[i]});
    return false;
}

#define READ_ONE_OF(text, list, ...) \
    read_name(text, (const char *[]){__VA_ARGS__}, LENGTH(((const char *[]){__VA_ARGS__})), list)

bool read_precision(const char *text, choices *list)
{
    return READ_ONE_OF(text, list, "h", "s", "d", "c", "z");
}

bool read_side(const char *text, choices *list)
{
    return READ_ONE_OF(text, list, "L", "R", "Left", "Right");
}

bool read_triangle(const char *text, choices *list)
{
    return READ_ONE_OF(text, list, "L", "U", "Lower", "Upper");
}

bool read_math_mode(const char *text, choices *list)
{
    return READ_ONE_OF(text, list, "ieee", "split", "emulated");
}

bool read_place(const char *text, choices *list)
{
    return read_name(text, data_names, DATA_PLACES, list);
}

bool read_peer_place(const char *text, choices *list)
{
    if (list->count > 0)
        return false;
    if (strcasecmp(text, "same") == 0)
        return append_choice(list, (choice){.value = SAME_PLACE});
    return read_place(text, list) && (ON_HOST & 1U << list->at[0].value);
}

bool read_scalars(const char *text, choices *list)
{
    return read_name(text, scalar_names, SCALAR_KINDS, list);
}

bool read_pattern(const char *text, choices *list)
{
    return read_name(text, pattern_names, PATTERNS_TO_CHOOSE, list);
}

bool read_transposition(const char *text, choices *list)
{
    static const char *const pairs[] = {"NN", "NT", "TN", "TT", "NC", "CN", "TC", "CT", "CC"};
    if (strcasecmp(text, "all") == 0) {
        for (int i = 0; i < 4; i++)
            read_name(pairs[i], pairs, LENGTH(pairs), list);
        return true;
    }
    const char padded[] = {text[0], 'N', '\0'};
    return read_name(strlen(text) == 1 ? padded : text, pairs, LENGTH(pairs), list);
}

bool read_peer(const char *text, choices *list)
{
    const bool all = strcmp(text, "all") == 0;
    const int before = list->count;
    for (int i = 0; i < PEERS; i++)
        if (all || strcmp(text, peers[i]->name) == 0)
            append_choice(list, (choice){.value = i});
    return list->count > before || strcmp(text, "none") == 0;
}

bool read_routine(const char *text, choices *list)
{
    if (strcmp(text, "latency") == 0)
        return append_choice(list, (choice){.value = GEMM_ROUTINE, .n = LATENCY, .text = text});
    for (int i = 0; i < routine_count; i++) {
        if (strcmp(text, routines[i].name) == 0)
            return append_choice(list, (choice){.value = i, .n = ANY_PRECISION, .text = text});
        for (int type = 0; type < PRECISIONS; type++) {
            const problem typed = {.routine = &routines[i], .type = (dagblas_type)type};
            if (strchr(routines[i].precisions, precisions[type].letter) &&
                strcmp(text, problem_name(&typed).text) == 0)
                return append_choice(list, (choice){.value = i, .n = type, .text = text});
        }
    }
    return false;
}

bool read_small_number(const char *name, const char *text, int least, int most, int *value)
{
    int64_t read;
    if (!read_integer(text, least, most, &read))
        return FAIL("invalid %s '%s': expected a number from %d to %d", name, text, least, most);
    *value = (int)read;
    return true;
}

bool read_seconds(const char *text, double *seconds)
{
    char *end;
    *seconds = strtod(text, &end);
    return (end != text && *end == '\0' && isfinite(*seconds) && *seconds >= 0) ||
           FAIL("invalid --seconds '%s': expected a number that is not negative", text);
}

bool take_value(const char *name, char **value, char ***arguments)
{
    if (!*value && **arguments)
        *value = *(*arguments)++;
    return *value || FAIL("%s needs a value", name);
}
