#include "common/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void dgb_set_message(const char *format, ...)
{
    char sentence[DGB_MESSAGE_BYTES] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    memcpy(dgb_message_buffer(), sentence, strlen(sentence) + 1);
}

const char *dagblas_last_error(void)
{
    return dgb_message_buffer();
}
