#include "runtime/api/gateway.h"

char *dgb_message_buffer(void)
{
    return dgb_runtime_message_buffer();
}
