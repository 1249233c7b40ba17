/* Operations that give element i of the outputs from element i of the vectors x, y and z. */
#include "core/operand.cl"

/* As in update.c */
enum { ROT, ROTM, SWAP, SCAL, SCAL_BY_REAL, COPY, AXPBY, HAD };
#define STEPS 4

/* These two go by address: Mesa 25 is very slow to compile copies of structs with padding. */
typedef struct {
    global element *array;
    vector_layout layout;
    bool is_read;
} operand;

typedef struct {
    int formula;
    number alpha, beta;
    real4 h; /* a rotation's h11, h21, h12, h22 */
    operand x, y, z;
} task;

typedef struct {
    number x, y, z;
} triple;

INLINE number fetch(const operand *v, bool is_raw, long i)
{
    return v->is_read ? load_as(is_raw, v->array, vector_index(v->layout, i)) : ZERO;
}

INLINE void put(const operand *v, bool is_raw, long i, number value)
{
    store_as(is_raw, v->array, vector_index(v->layout, i), value);
}

INLINE triple read_elements(const task *t, long i)
{
    const bool is_raw = t->formula == SWAP || t->formula == COPY;
    return (triple){fetch(&t->x, is_raw, i), fetch(&t->y, is_raw, i), fetch(&t->z, is_raw, i)};
}

/* alpha u + beta v, in which a zero scalar drops its term. */
INLINE number combination(const task *t, number u, number v)
{
    if (is_zero(t->beta))
        return is_zero(t->alpha) ? ZERO : scaled(t->alpha, u);
    return is_zero(t->alpha) ? scaled(t->beta, v) : scaled(t->alpha, u) + scaled(t->beta, v);
}

/* Where x and y are the same vector, the order of the two stores is that of the reference BLAS. */
INLINE void write_elements(const task *t, long i, triple old)
{
    switch (t->formula) {
    case ROT:
        put(&t->y, false, i, t->h.s1 * old.x + t->h.s3 * old.y);
        put(&t->x, false, i, t->h.s0 * old.x + t->h.s2 * old.y);
        break;
    case ROTM:
        put(&t->x, false, i, t->h.s0 * old.x + t->h.s2 * old.y);
        put(&t->y, false, i, t->h.s1 * old.x + t->h.s3 * old.y);
        break;
    case SWAP:
        put(&t->x, true, i, old.y);
        put(&t->y, true, i, old.x);
        break;
    case SCAL:
        put(&t->x, false, i, scaled(t->alpha, old.x));
        break;
    case SCAL_BY_REAL:
        put(&t->x, false, i, real_part(t->alpha) * old.x);
        break;
    case COPY:
        put(&t->y, true, i, old.x);
        break;
    case AXPBY:
        put(&t->y, false, i, combination(t, old.x, old.y));
        break;
    case HAD:
        put(&t->z, false, i, combination(t, mul(old.x, old.y), old.z));
        break;
    }
}

INLINE real rotm_parameter(const operand *param, int i)
{
    return real_part(load(param->array, param->layout.first + i));
}

/* The entries that the flag implies are not read. */
INLINE real4 rotm_matrix(const operand *param, real flag)
{
    return (real4)(flag == 0 ? 1 : rotm_parameter(param, 1),
                   flag > 0 ? -1 : rotm_parameter(param, 2),
                   flag > 0 ? 1 : rotm_parameter(param, 3),
                   flag == 0 ? 1 : rotm_parameter(param, 4));
}

/* All loads come before the first store, so that they are in flight together. */
INLINE void update_share(const task *t, long n)
{
    const long first = (long)get_group_id(0) * STEPS * GROUP_SIZE + get_local_id(0);
    triple old[STEPS];
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        if (first + step * GROUP_SIZE < n)
            old[step] = read_elements(t, first + step * GROUP_SIZE);
    }
#pragma unroll
    for (int step = 0; step < STEPS; step++) {
        if (first + step * GROUP_SIZE < n)
            write_elements(t, first + step * GROUP_SIZE, old[step]);
    }
}

/* A sequential update has one work-group for each problem. */
GROUP_KERNEL void update(int formula, const long n, const int is_sequential, number alpha,
                         number beta, global element *x, const vector_layout x_layout,
                         global element *y, const vector_layout y_layout, global element *z,
                         const vector_layout z_layout, BATCH_PARAMETERS)
{
#ifdef ONLY_FORMULA
    formula = ONLY_FORMULA;
#endif
    const long problem = get_group_id(2);
    x += BATCH_SHIFT(OPERAND_A, problem);
    y += BATCH_SHIFT(OPERAND_B, problem);
    alpha = BATCH_ALPHA(problem, alpha);
    beta = BATCH_BETA(problem, beta);

    const bool mixes_x_and_y = formula == ROT || formula == ROTM || formula == SWAP;
    const bool reads_x = (formula != AXPBY && formula != HAD) || !is_zero(alpha);
    const bool reads_y =
        mixes_x_and_y || (formula == AXPBY && !is_zero(beta)) || (formula == HAD && reads_x);
    task t = {.formula = formula,
              .alpha = alpha,
              .beta = beta,
              .h = (real4)(real_part(alpha), -real_part(beta), real_part(beta), real_part(alpha)),
              .x = {x, x_layout, reads_x},
              .y = {y, y_layout, reads_y},
              .z = {z, z_layout, formula == HAD && !is_zero(beta)}};
    if (formula == ROTM) {
        const real flag = rotm_parameter(&t.z, 0);
        if (flag == -2)
            return;
        t.h = rotm_matrix(&t.z, flag);
    }

    if (!is_sequential) {
        update_share(&t, n);
    } else if (get_local_id(0) == 0) {
        for (long i = 0; i < n; i++)
            write_elements(&t, i, read_elements(&t, i));
    }
}
