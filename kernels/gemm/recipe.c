/* The program that a plan launches. */
#include "kernels/gemm/plan.h"

#include <stdio.h>
#include <string.h>

enum { NO_OPERAND = -1 };

/* All that a program's options depend on. */
typedef struct option_facts {
    const dgb_gemm_variant *variant;
    int64_t parameter[DGB_TUNABLE_PARAMETERS];
    int64_t along_k[2], alignment[2], mirrored, has_lists;
} option_facts;

static void write_options(const option_facts *facts, char options[DGB_GEMM_OPTION_BYTES])
{
    size_t used = 0;
    for (int i = 0; i < DGB_TUNABLE_PARAMETERS; i++)
        used += (size_t)snprintf(options + used, DGB_GEMM_OPTION_BYTES - used, "-D%s=%d ",
                                 dgb_gemm_parameter_names[i], (int)facts->parameter[i]);
    if (!facts->variant->takes_any_layout)
        used += (size_t)snprintf(
            options + used, DGB_GEMM_OPTION_BYTES - used,
            "-DA_ALONG_K=%d -DB_ALONG_K=%d -DA_ALIGNMENT=%d -DB_ALIGNMENT=%d -DMIRRORED=%d "
            "-DHAS_LISTS=%d ",
            (int)facts->along_k[0], (int)facts->along_k[1], (int)facts->alignment[0],
            (int)facts->alignment[1], (int)facts->mirrored, (int)facts->has_lists);
    (void)snprintf(options + used, DGB_GEMM_OPTION_BYTES - used, "%s",
                   facts->variant->options ? facts->variant->options : "");
}

/* Writing the options costs a third of a launch, so each thread remembers its last. */
dgb_recipe dgb_gemm_recipe(const dgb_op *op, const dgb_gemm_plan *plan,
                           char options[DGB_GEMM_OPTION_BYTES])
{
    static _Thread_local option_facts last;
    static _Thread_local char last_options[DGB_GEMM_OPTION_BYTES];
    const dgb_gemm_variant *variant = plan->config->variant;
    option_facts facts = {.variant = variant,
                          .along_k = {op->a.transposed, !op->b.transposed},
                          .alignment = {plan->alignment[0], plan->alignment[1]},
                          .mirrored = NO_OPERAND,
                          .has_lists = plan->has_lists};
    for (int i = 0; i < 2; i++) {
        if (dgb_gemm_is_mirrored(&op->operand[i])) {
            facts.mirrored = i;
            facts.along_k[i] = true;
        }
    }
    memcpy(facts.parameter, plan->config->parameter, sizeof facts.parameter);
    if (memcmp(&facts, &last, sizeof facts) != 0)
        write_options(&facts, last_options);
    last = facts;
    memcpy(options, last_options, DGB_GEMM_OPTION_BYTES);
    return (dgb_recipe){
        .file = variant->file, .type = op->type, .options = options, .rewrite = variant->rewrite};
}
