#include "common/text.h"

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c);
}

static bool is_blank(char c)
{
    return is_one_of(c, " \t\r\n");
}

dgb_text dgb_text_take(dgb_text *text, size_t size)
{
    const dgb_text front = {text->start, size < text->size ? size : text->size};
    *text = (dgb_text){text->start + front.size, text->size - front.size};
    return front;
}

dgb_text dgb_text_take_until(dgb_text *text, const char *stops)
{
    size_t size = 0;
    while (size < text->size && !is_one_of(text->start[size], stops))
        size++;
    return dgb_text_take(text, size);
}

bool dgb_text_skip(dgb_text *text, const char *prefix)
{
    const size_t size = strlen(prefix);
    if (text->size < size || memcmp(text->start, prefix, size) != 0)
        return false;
    dgb_text_take(text, size);
    return true;
}

dgb_text dgb_text_take_line(dgb_text *text)
{
    const dgb_text content = dgb_text_take_until(text, "\r\n");
    dgb_text_skip(text, "\r");
    dgb_text_skip(text, "\n");
    return (dgb_text){content.start, (size_t)(text->start - content.start)};
}

dgb_text dgb_text_trimmed(dgb_text text)
{
    while (text.size > 0 && is_blank(*text.start))
        dgb_text_take(&text, 1);
    while (text.size > 0 && is_blank(text.start[text.size - 1]))
        text.size--;
    return text;
}

/* In lower case, with a run of blanks as one space. */
static int take_character(dgb_text *text)
{
    const int c = (unsigned char)*dgb_text_take(text, 1).start;
    if (!is_blank((char)c))
        return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
    *text = dgb_text_trimmed(*text);
    return ' ';
}

bool dgb_text_matches(dgb_text a, dgb_text b)
{
    a = dgb_text_trimmed(a);
    b = dgb_text_trimmed(b);
    while (a.size > 0 && b.size > 0)
        if (take_character(&a) != take_character(&b))
            return false;
    return a.size == b.size;
}

static bool append_digits(dgb_text digits, double *value)
{
    enum { MOST_DIGITS = 9 };
    if (digits.size == 0 || digits.size > MOST_DIGITS)
        return false;
    for (size_t i = 0; i < digits.size; i++) {
        if (digits.start[i] < '0' || digits.start[i] > '9')
            return false;
        *value = 10 * *value + (digits.start[i] - '0');
    }
    return true;
}

bool dgb_text_number(dgb_text text, bool may_have_fraction, double *value)
{
    *value = 0;
    if (!append_digits(dgb_text_take_until(&text, "."), value))
        return false;
    if (!dgb_text_skip(&text, "."))
        return true;
    if (!may_have_fraction || !append_digits(text, value))
        return false;
    for (size_t i = 0; i < text.size; i++)
        *value /= 10;
    return true;
}
