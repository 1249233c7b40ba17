#include "problem.h"

#include <stdio.h>
#include <string.h>

const char *const data_names[DATA_PLACES] = {"device", "malloc", "pinned", "kept"};
const char *const pattern_names[PATTERNS] = {"single", "after-openmp", "independent", "chain",
                                             "steps",  "wait",         "stream",      "pending"};
const char *const scalar_names[SCALAR_KINDS] = {"ones", "overwrite", "other"};

const routine *routine_named(const char *name)
{
    for (const routine *r = routines; r < routines + routine_count; r++)
        if (strcmp(r->name, name) == 0)
            return r;
    return NULL;
}

bool routine_takes(const routine *r, parameter wanted)
{
    for (const parameter *next = r->parameters; *next != END; next++)
        if (*next == wanted)
            return true;
    return false;
}

static char flag_if_taken(const problem *p, parameter which, char flag)
{
    if (!routine_takes(p->routine, which))
        return 0;
    if (flag == 'C' && !precisions[p->type].is_complex)
        return 'T';
    return flag;
}

static void set_scalars(problem *p)
{
    const routine *r = p->routine;
    const bool has_alpha = routine_takes(r, ALPHA) || routine_takes(r, REAL_ALPHA);
    const bool has_beta = routine_takes(r, BETA) || routine_takes(r, REAL_BETA);
    if (r->formula > ADD || repetitions(p) > 1 || !(p->scalars == OVERWRITE ? has_beta : has_alpha))
        p->scalars = ONES;
    p->alpha = p->scalars == OTHER_SCALARS || r->formula == SCALE ? -1 : 1;
    p->beta = p->scalars == ONES || !has_beta ? 1 : p->scalars == OVERWRITE ? 0 : 0.5;
    if (r->formula == ROTATE)
        p->alpha = COSINE, p->beta = SINE;
}

bool problem_complete(problem *p)
{
    const routine *r = p->routine;
    p->n = routine_takes(r, SIZE_N) ? p->n : 0;
    p->k = routine_takes(r, SIZE_K) ? p->k : 0;
    p->batch = routine_takes(r, BATCH) ? p->batch : 0;
    p->gap = p->pattern == INDEPENDENT && p->batch == 0 ? p->gap : 0;
    p->side = flag_if_taken(p, SIDE, p->side);
    p->uplo = flag_if_taken(p, UPLO, p->uplo);
    p->trans_a = flag_if_taken(p, TRANS_A, p->trans_a);
    p->trans_b = flag_if_taken(p, TRANS_B, p->trans_b);
    if (r->storage == AS_BAND && p->k >= p->m)
        p->k = p->m / 8;
    set_scalars(p);
    r->shape(p);
    const bool spoils_output =
        is_mirrored(&p->operands[C]) && p->trans_a == (r->conjugates ? 'T' : 'C');
    return strchr(r->precisions, precisions[p->type].letter) && !spoils_output;
}

double problem_bytes(const problem *p)
{
    double bytes = 0;
    for (const operand *x = p->operands; x < p->operands + OPERANDS; x++)
        bytes += ((double)x->rows * (double)x->cols + (double)x->gap) * (double)x->count *
                 (double)precisions[x->type].size;
    return bytes;
}

bool pattern_is_possible(const problem *p)
{
    if (is_lapack(p->routine) && !is_single_call(p))
        return false;
    if (p->pattern == INDEPENDENT || p->pattern == AFTER_OPENMP)
        return starts_on_host(p);
    /* The other formulas would leave the range of numbers, or not read the result before. */
    return p->pattern != CHAIN || p->routine->formula == UPDATE || p->routine->formula == ADD;
}

bool same_problem(const problem *p, const problem *q)
{
    return p->routine == q->routine && p->type == q->type && p->data == q->data &&
           p->pattern == q->pattern && p->calls == q->calls && p->gap == q->gap && p->m == q->m &&
           p->n == q->n && p->k == q->k && p->batch == q->batch && p->side == q->side &&
           p->uplo == q->uplo && p->trans_a == q->trans_a && p->trans_b == q->trans_b &&
           p->scalars == q->scalars;
}

routine_name problem_name(const problem *p)
{
    const precision *type = &precisions[p->type];
    routine_name name;
    const formula kind = p->routine->formula;
    const char *family = p->routine->name;
    if (finds_index(p->routine))
        snprintf(name.text, sizeof name.text, "i%c%s", type->letter, family);
    else if (type->is_complex && kind == ROTATE)
        snprintf(name.text, sizeof name.text, "%c%c%s", type->letter, precisions[type->real].letter,
                 family);
    else if (type->is_complex && (kind == NORM || kind == COLUMN_NORMS || kind == ABSOLUTE_SUM))
        snprintf(name.text, sizeof name.text, "%c%c%s", precisions[type->real].letter, type->letter,
                 family);
    else if (type->is_complex && !p->routine->conjugates &&
             (kind == DOT || kind == MATRIX_DOT || strcmp(family, "ger") == 0))
        snprintf(name.text, sizeof name.text, "%c%.3su%s", type->letter, family, family + 3);
    else
        snprintf(name.text, sizeof name.text, "%c%s", type->letter, family);
    return name;
}

routine_name function_name(const problem *p)
{
    routine_name name = problem_name(p);
    if (p->routine->formula == MATRIX_NORM)
        name.text[strcspn(name.text, "_")] = '\0';
    return name;
}
