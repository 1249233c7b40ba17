#include "codelets/duty.h"

static _Thread_local int depth;

void dgb_duty_begin(dgb_float_mode *before)
{
    depth++;
    dgb_float_mode_enter(before);
}

void dgb_duty_end(const dgb_float_mode *before)
{
    dgb_float_mode_leave(before);
    depth--;
}

bool dgb_is_on_duty(void)
{
    return depth > 0;
}
