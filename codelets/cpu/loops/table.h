/* Defines every loop for one precision, and their table under the name LOOPS. */
#include "codelets/cpu/loops.h"
#include "codelets/cpu/loops/elementwise.h"
#include "codelets/cpu/loops/images.h"
#include "codelets/cpu/loops/level1.h"
#include "codelets/cpu/loops/level2.h"
#include "codelets/cpu/loops/level3.h"
#include "codelets/cpu/loops/reductions.h"

const dgb_loops LOOPS = {
    .run = {[DGB_ROT] = rot,
            [DGB_ROTM] = rotm,
            [DGB_SWAP] = swap,
            [DGB_SCAL] = scal,
            [DGB_COPY] = copy,
            [DGB_AXPBY] = axpby,
            [DGB_DOT] = dot,
            [DGB_DSDOT] = dot,
            [DGB_NRM2] = nrm2,
            [DGB_ASUM] = sum_components,
            [DGB_SUM] = sum_components,
            [DGB_IAMAX] = find_extreme,
            [DGB_IAMIN] = find_extreme,
            [DGB_IMAX] = find_extreme,
            [DGB_IMIN] = find_extreme,
            [DGB_MATVEC] = matvec,
            [DGB_TRMV] = trmv,
            [DGB_TRSV] = trsv,
            [DGB_RANK1] = rank_update,
            [DGB_RANK2] = rank_update,
            [DGB_TRMM] = small_trmm,
            [DGB_TRSM] = small_trsm,
            [DGB_SCALE] = scale,
            [DGB_FILL] = fill,
            [DGB_OMATCOPY] = omatcopy,
            [DGB_HAD] = had,
            [DGB_LASWP] = laswp,
            [DGB_IM2COL] = im2col,
            [DGB_COL2IM] = col2im},
    .expand = expand,
    .store_back = store_back,
    .gather_patches = gather_patches,
    .is_finite = is_finite,
    .has_safe_reciprocals = has_safe_reciprocals,
};
