#include "common/message.h"

char *dgb_message_buffer(void)
{
    static _Thread_local char sentence[DGB_MESSAGE_BYTES];
    return sentence;
}
