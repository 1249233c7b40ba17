/* Defines every loop for one precision, and their table under the name LOOPS. */
#include "codelets/cpu/loops.h"
#include "codelets/cpu/loops/copy_runs.h"
#include "codelets/cpu/loops/elementwise.h"
#include "codelets/cpu/loops/images.h"
#include "codelets/cpu/loops/indirect.h"
#include "codelets/cpu/loops/lapack.h"
#include "codelets/cpu/loops/level1.h"
#include "codelets/cpu/loops/level2.h"
#include "codelets/cpu/loops/level3.h"
#include "codelets/cpu/loops/matrix_sums.h"
#include "codelets/cpu/loops/matrix_updates.h"
#include "codelets/cpu/loops/reductions.h"

#define LOOP(loop) &(loop)
#define BODY(body) NULL
#define BODY_AND_LOOP(body, loop) &(loop)
#define RUN(code, name, traits, normalize, tile, cost, cpu, ...) [code] = (cpu),

const dgb_loops LOOPS = {
    .run = {DGB_FOR_EACH_OPCODE(RUN)},
    .expand = expand,
    .store_back = store_back,
    .gather_patches = gather_patches,
    .with_scalars_read = with_scalars_read,
    .multiply = multiply,
    .sizes_in = sizes_in,
    .has_safe_reciprocals = has_safe_reciprocals,
};
