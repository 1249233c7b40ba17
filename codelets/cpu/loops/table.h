/* Defines every loop for one precision, and their table under the name LOOPS. */
#include "codelets/cpu/loops.h"
#include "codelets/cpu/loops/elementwise.h"
#include "codelets/cpu/loops/level3.h"

const dgb_loops LOOPS = {
    .run =
        {
            [DGB_TRMM] = small_trmm,
            [DGB_TRSM] = small_trsm,
            [DGB_SCALE] = scale,
        },
    .expand = expand,
    .store_back = store_back,
    .is_finite = is_finite,
    .has_safe_reciprocals = has_safe_reciprocals,
};
