/* The options, sizes and scalars of a trial. */
#include "tests/numerics/engine/trial.h"

static int64_t between(trial *t, int64_t low, int64_t high)
{
    return test_random_between(&t->random, low, high);
}

static bool one_in(trial *t, int64_t chances)
{
    return test_random_one_in(&t->random, chances);
}

int trial_combinations(const entry *e)
{
    int count = 1;
    for (int i = 0; i < e->parameter_count; i++)
        count *= e->parameters[i].last - e->parameters[i].first + 1;
    return count;
}

void trial_set_options(const entry *e, problem *p, int64_t combination)
{
    for (int i = 0; i < e->parameter_count; i++) {
        const parameter *which = &e->parameters[i];
        const int64_t choices = which->last - which->first + 1;
        if (which->kind == OPTION)
            *integer_of(p, which) = which->first + combination % choices;
        combination /= choices;
    }
}

/* Up to three tiles; in a plain trial more than one. */
static int64_t small_size(trial *t, int64_t tile)
{
    if (t->kind != CORNER)
        return between(t, tile + 1, 3 * tile - 1);
    if (one_in(t, 12))
        return 0;
    return one_in(t, 6) ? 1 : between(t, 1, 3 * tile);
}

/* The three ranks differ at level 3, to bound the reference's work. */
static int64_t large_size(trial *t, int level, int64_t rank, int stretch)
{
    static const int64_t level3[][2] = {{130, 300}, {65, 160}, {17, 70}};
    if (t->kind == MEDIUM)
        return level == 1 ? between(t, 30, 1100) : between(t, 15, 70);
    const int64_t size = level == 1   ? between(t, 4000, 40000)
                         : level == 2 ? between(t, 100, 330)
                                      : between(t, level3[rank][0], level3[rank][1]);
    return stretch * (t->kind == ALIGNED ? (size + 63) / 64 * 64 : size);
}

static void draw_sizes(trial *t, problem *p, bool small, int stretch)
{
    int64_t *const sizes[] = {&p->m, &p->n, &p->k};
    const int64_t rotation = between(t, 0, 2), small_tile = t->tile;
    for (int i = 0; i < 3; i++) {
        *sizes[i] = small ? small_size(t, small_tile)
                          : large_size(t, p->family->level, (i + rotation) % 3, stretch);
        if (!small && t->tile < *sizes[i] * 2 / 5)
            t->tile = *sizes[i] * 2 / 5;
    }
}

typedef enum scalar_choice { ANY, ZERO, ONE, SCALAR_CHOICES } scalar_choice;

static test_number draw_scalar(trial *t, scalar_choice choice)
{
    if (choice != ANY)
        return choice == ONE;
    const double re = test_random_real(&t->random), im = test_random_real(&t->random);
    /* A complex number whose real part alone is 0 or 1 is no special case. */
    if (t->kind != EXAMPLE && test_is_complex(t->entry->type) && one_in(t, 4))
        return test_complex(t->kind == CORNER ? one_in(t, 2) : 1, im);
    return one_in(t, 8) ? -1 : test_complex(re + copysign(0.25, re), im);
}

static bool is_plain(const trial *t)
{
    return t->kind == EXAMPLE || t->kind == PLAIN;
}

static bool is_large(const trial *t)
{
    return t->kind == LARGE || t->kind == ALIGNED;
}

/* Corner trials go through each pair of choices in turn. Larger ones also get the common pairs. */
static void draw_scalars(trial *t, problem *p, int64_t number)
{
    scalar_choice alpha = ANY, beta = ANY;
    if (t->kind == CORNER) {
        alpha = (scalar_choice)(number % SCALAR_CHOICES);
        beta = (scalar_choice)(number / SCALAR_CHOICES % SCALAR_CHOICES);
    } else if (!is_plain(t)) {
        alpha = one_in(t, 3) ? ONE : ANY;
        beta = (scalar_choice)between(t, ANY, ONE);
    }
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        if (which->kind != SCALAR)
            continue;
        test_number *scalar = scalar_of(p, which);
        *scalar = test_round(parameter_type(t->entry, which),
                             draw_scalar(t, scalar == &p->alpha ? alpha : beta));
    }
}

static void draw_batch(trial *t, bool is_long)
{
    const int64_t least = t->kind == CORNER ? !one_in(t, 4) : 2;
    if (t->entry->batching == GROUPED)
        t->group_count = (int)between(t, least, is_large(t) ? 2 : MAX_GROUPS);
    for (int g = 0; g < t->group_count; g++)
        t->group_sizes[g] = is_long ? between(t, 30, 90) : between(t, least, is_large(t) ? 2 : 4);
}

void trial_draw(trial *t, int number, int stretch)
{
    const entry *e = t->entry;
    const bool is_long_batch = e->batching != SINGLE && t->kind == MEDIUM && number % 2 == 0;
    t->tile = between(t, 2, 7);
    t->may_keep = t->kind != EXAMPLE && t->kind != ALIGNED && one_in(t, 4);
    if (e->batching != SINGLE)
        draw_batch(t, is_long_batch);

    /* Even a batch of no groups has a layout. */
    for (int g = 0; g == 0 || g < t->group_count; g++) {
        problem *p = &t->groups[g];
        trial_set_options(e, p, is_plain(t) && g == 0 ? number : between(t, 0, 1 << 20));
        p->layout = t->groups[0].layout;
        draw_sizes(t, p, is_plain(t) || t->kind == CORNER || is_long_batch, stretch);
        draw_scalars(t, p, number + g);
        if (p->family->draw != NULL)
            p->family->draw(p);
    }
    /* The runtime's own choice, which leaves these sizes whole. Most batches get it: a tiled one
     * is only a series of single calls. */
    const bool stays_whole = e->batching != SINGLE ? !one_in(t, 4) : !is_plain(t) && one_in(t, 4);
    if (t->kind == ALIGNED || is_long_batch || stays_whole)
        t->tile = 0;

    trial_lay_out(t);
    for (int64_t i = 1; e->batching == LISTED && i < t->problem_count; i++)
        draw_scalars(t, &t->problems[i], between(t, 0, 1 << 20));
}
