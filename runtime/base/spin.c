#include "runtime/base/spin.h"

#include "common/clock.h"

static const double spin_seconds = 60e-6;

atomic_bool dgb_has_ample_cores;

void dgb_spin_briefly(const atomic_bool *flag)
{
    const double start = dgb_now();
    double waited = 0;
    while (!*flag && waited < spin_seconds) {
        dgb_spin(waited);
        waited = dgb_now() - start;
    }
}
