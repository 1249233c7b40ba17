#include "runtime/base/spin.h"

#include "common/clock.h"

atomic_bool dgb_has_ample_cores;

void dgb_spin_briefly(bool (*is_over)(void *arg), void *arg)
{
    const double start = dgb_now();
    double waited = 0;
    while (!is_over(arg) && waited < dgb_brief_spin_seconds) {
        dgb_spin(waited);
        waited = dgb_now() - start;
    }
}
