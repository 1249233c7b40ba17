#include "common/variables.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

dgb_text dgb_bare_value(dgb_text typed)
{
    const dgb_text text = dgb_text_trimmed(typed);
    const bool is_quoted = text.size >= 2 && (*text.start == '"' || *text.start == '\'') &&
                           text.start[text.size - 1] == *text.start;
    return is_quoted ? dgb_text_trimmed((dgb_text){text.start + 1, text.size - 2}) : text;
}

dgb_text dgb_variable(const char *name)
{
    const char *typed = secure_getenv(name);
    return typed ? dgb_bare_value(dgb_text_of(typed)) : (dgb_text){"", 0};
}

bool dgb_parse_switch(dgb_text value, bool *is_on)
{
    static const char *const words[][2] = {
        {"false", "true"}, {"no", "yes"}, {"off", "on"}, {"n", "y"}, {"f", "t"}};
    int64_t number = 0;
    if (value.size == 0 || dgb_parse_count(value, &number)) {
        *is_on = number == 1;
        return number <= 1;
    }
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        *is_on = dgb_text_is(value, words[i][1]);
        if (*is_on || dgb_text_is(value, words[i][0]))
            return true;
    }
    return false;
}

/* ---- Numbers ---- */

static bool take_whole_number(dgb_text *text, int64_t *number)
{
    dgb_text_skip(text, "+");
    const size_t size_before = text->size;
    for (*number = 0; text->size > 0 && *text->start >= '0' && *text->start <= '9';) {
        const int digit = *dgb_text_take(text, 1).start - '0';
        if (*number > (INT64_MAX - digit) / 10)
            return false;
        *number = 10 * *number + digit;
    }
    return text->size < size_before;
}

static bool scale(int64_t *number, int64_t factor)
{
    return !__builtin_mul_overflow(*number, factor, number);
}

bool dgb_parse_count(dgb_text value, int64_t *count)
{
    return take_whole_number(&value, count) &&
           (value.size == 0 || (dgb_text_is(value, "k") && scale(count, 1024)));
}

/* 0 if it is no unit. */
static int64_t bytes_in(dgb_text unit)
{
    static const char prefixes[] = "kmgt", *const endings[] = {"", "b", "i", "ib"};
    for (size_t power = 0; prefixes[power]; power++)
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
            char name[4];
            (void)snprintf(name, sizeof name, "%c%s", prefixes[power], endings[i]);
            if (dgb_text_is(unit, name))
                return (int64_t)1024 << (10 * power);
        }
    return 0;
}

bool dgb_parse_memory(dgb_text value, int64_t *bytes)
{
    enum { MEBIBYTE = 1 << 20, THOUSANDS_DIGITS = 3 };
    if (!take_whole_number(&value, bytes))
        return false;
    if (value.size == 0)
        return scale(bytes, MEBIBYTE);
    double fraction = 0;
    size_t places = 0;
    if (dgb_text_skip(&value, ".")) {
        const char *first = value.start;
        int64_t digits = 0;
        if (!take_whole_number(&value, &digits) || *first == '+')
            return false;
        places = (size_t)(value.start - first);
        fraction = (double)digits;
        for (size_t i = 0; i < places; i++)
            fraction /= 10;
    }
    const int64_t unit = bytes_in(value);
    /* To half the world, 8.192 MB are eight thousand of them. */
    if (unit == 0 || (unit <= MEBIBYTE && places == THOUSANDS_DIGITS) || !scale(bytes, unit))
        return false;
    return !__builtin_add_overflow(*bytes, (int64_t)(fraction * (double)unit), bytes);
}

/* ---- Paths ---- */

static bool join(const char *head, dgb_text tail, char *path, size_t size)
{
    return (size_t)snprintf(path, size, "%s%.*s", head, (int)tail.size, tail.start) < size;
}

bool dgb_parse_path(dgb_text value, char *path, size_t size)
{
    if (!dgb_text_skip(&value, "~"))
        return join("", value, path, size);
    const dgb_text user = dgb_text_take_until(&value, "/");
    const char *home = secure_getenv("HOME");
    if (user.size == 0 && home && *home)
        return join(home, value, path, size);

    char name[256], strings[4096];
    struct passwd entry, *found = NULL;
    if (user.size == 0)
        getpwuid_r(getuid(), &entry, strings, sizeof strings, &found);
    else if (join("", user, name, sizeof name))
        getpwnam_r(name, &entry, strings, sizeof strings, &found);
    return found && join(found->pw_dir, value, path, size);
}
