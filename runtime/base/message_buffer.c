/* The last error's text lives in libdagblas_cl, so that a program sees one, whichever failed. */
#include "common/message.h"
#include "kernels/gateway.h"

char *dgb_message_buffer(void)
{
    return dgb_kernels_message_buffer();
}
