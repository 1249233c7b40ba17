/* Pieces of a text that need not end in a zero byte. Nothing here depends on the locale. */
#ifndef DGB_COMMON_TEXT_H
#define DGB_COMMON_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct dgb_text {
    const char *start;
    size_t size;
} dgb_text;

static inline dgb_text dgb_text_of(const char *string)
{
    return (dgb_text){string, strlen(string)};
}

/* Removes up to `size` bytes from the front, and returns them. */
dgb_text dgb_text_take(dgb_text *text, size_t size);

/* The same for all before the first of these characters. */
dgb_text dgb_text_take_until(dgb_text *text, const char *stops);

/* Removes the prefix if it is there. */
bool dgb_text_skip(dgb_text *text, const char *prefix);

/* A line with its end: LF, CRLF or CR. */
dgb_text dgb_text_take_line(dgb_text *text);

/* Without blanks and line ends on either side. */
dgb_text dgb_text_trimmed(dgb_text text);

/* Equality, whatever the case and the lengths of runs of blanks. */
bool dgb_text_matches(dgb_text a, dgb_text b);

static inline bool dgb_text_is(dgb_text text, const char *string)
{
    return dgb_text_matches(text, dgb_text_of(string));
}

/* Up to nine digits, and if allowed a point with more. */
bool dgb_text_number(dgb_text text, bool may_have_fraction, double *value);

#endif
