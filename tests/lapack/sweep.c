/* Checks LAPACK's routines on each kind of matrix, over their options, sizes and layouts. */
#include "tests/lapack/routines.h"
#include "tests/support/check.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: [OPTION]... [PATTERN]...\n"
    "Checks the entries whose name (dgetrf) or family (getrf) matches a pattern.\n"
    "  --precisions sdcz  only in these precisions\n"
    "  --sizes LIST       some of empty, small, medium, large and tall (the default), or of\n"
    "                     few (for a simulator), bulky (beyond 1 MB) and huge (for a GPU)\n"
    "  --rounds N         N times as many trials\n"
    "  --trial N          only that trial\n"
    "  --verbose          print each trial's arguments before its call\n";

typedef struct span {
    int64_t least, most;
} span;

/* The height is that of getrf. A class with the same two spans is for all routines. */
typedef struct size_class {
    const char *name;
    span height, order, right_hand_sides, members;
    int trials;
    bool is_left_to_runtime; /* ordinary arrays and automatic tiles, which fit any device */
} size_class;

static const size_class classes[] = {
    {"empty", {0, 2}, {0, 2}, {0, 1}, {0, 3}, 14, false},
    {"small", {1, 20}, {1, 20}, {1, 12}, {2, 40}, 28, false},
    {"medium", {15, 70}, {15, 70}, {1, 40}, {2, 5}, 7, false},
    {"large", {100, 300}, {100, 300}, {1, 150}, {2, 2}, 3, false},
    {"tall", {257, 1200}, {1, 70}, {0, 0}, {2, 2}, 7, false},
    {"few", {2, 40}, {2, 40}, {1, 5}, {2, 3}, 2, false},
    {"few", {257, 300}, {2, 18}, {0, 0}, {2, 2}, 1, false},
    {"bulky", {420, 520}, {420, 520}, {1, 300}, {2, 2}, 2, true},
    {"huge", {500, 3000}, {500, 3000}, {1, 700}, {2, 2}, 3, false},
    {"huge", {5000, 40000}, {1, 200}, {0, 0}, {2, 2}, 7, false},
};

typedef struct settings {
    int rounds, trial, verbose;
    const char *precisions, *sizes;
    char **patterns;
} settings;

static settings read_settings(int argc, char **argv)
{
    settings s = {1, -1, 0, "sdcz", "empty,small,medium,large,tall", NULL};
    const struct option options[] = {
        {"precisions", required_argument, NULL, 'p'}, {"sizes", required_argument, NULL, 's'},
        {"rounds", required_argument, &s.rounds, 0},  {"trial", required_argument, &s.trial, 0},
        {"verbose", no_argument, &s.verbose, 1},      {0}};
    int found = 0, outcome = 0;
    while ((outcome = getopt_long(argc, argv, "", options, &found)) != -1) {
        CHECK_THAT(outcome != '?', "%s", usage);
        if (outcome != 0)
            *(outcome == 'p' ? &s.precisions : &s.sizes) = optarg;
        else if (options[found].has_arg == required_argument)
            *options[found].flag = (int)strtol(optarg, NULL, 10);
    }
    s.patterns = argv + optind;
    return s;
}

static bool is_selected(const settings *s, const entry *e)
{
    bool matches = s->patterns[0] == NULL;
    for (char **pattern = s->patterns; *pattern != NULL; pattern++)
        matches |= entry_matches(e, *pattern);
    return matches && entry_matches(e, "lapack") && strchr(s->precisions, e->name[0]) != NULL;
}

static int64_t within(trial *t, span s)
{
    return test_random_between(&t->random, s.least, s.most);
}

/* One to four ragged tiles, or the runtime's own choice. */
static int64_t draw_tile(trial *t, const problem *p)
{
    if (test_random_one_in(&t->random, t->entry->batching == SINGLE ? 4 : 2))
        return 0;
    const int64_t longer = p->m > p->n && p->m < 4 * p->n ? p->m : p->n;
    return within(t, (span){1 + longer / 4 + p->m / 40, 1 + longer * 3 / 4 + p->m / 40});
}

static trial *draw_trial(const entry *e, const size_class *sizes, int index)
{
    test_random mixer = {(uint64_t)index};
    for (const char *letter = e->name; *letter != '\0'; letter++)
        mixer.state = test_random_bits(&mixer) + (uint8_t)*letter;
    const bool is_aligned = sizes->order.least >= 100 && test_random_one_in(&mixer, 4);
    const trial_kind kind = sizes->is_left_to_runtime ? EXAMPLE : is_aligned ? ALIGNED : PLAIN;
    trial *t = trial_create(e, kind, test_random_bits(&mixer));
    problem *p = t->groups;
    trial_set_options(e, p, index);
    p->m = entry_find(e, "m") >= 0 ? within(t, sizes->height) : 0;
    p->n = within(t, sizes->order);
    p->k = within(t, sizes->right_hand_sides);
    if (is_aligned) {
        p->m = p->m / 64 * 64;
        p->n = p->n / 64 * 64;
    }
    if (p->m > 0 && test_random_one_in(&t->random, 3) && sizes->height.most == sizes->order.most)
        p->m = p->n;
    t->group_sizes[0] = e->batching == SINGLE ? 1 : within(t, sizes->members);
    t->tile = kind == PLAIN ? draw_tile(t, p) : 0;
    t->may_keep = kind == PLAIN && test_random_one_in(&t->random, 3);
    if (t->tile > 0)
        t->group_sizes[0] = smaller(t->group_sizes[0], 4);
    trial_lay_out(t);
    if (test_random_one_in(&t->random, 5))
        for (int64_t i = 0; i < t->problem_count; i++)
            t->problems[i].info.is_omitted = true;
    return t;
}

static bool run_trial(const settings *s, const entry *e, const size_class *sizes, int index)
{
    trial *t = draw_trial(e, sizes, index);
    /* The count of flavours shares no factor with that of the options' combinations. */
    flavour kind = (flavour)((index + (int)e->type) % FLAVOURS);
    if (!takes_flavour(e, kind) || (kind == EXACT && t->groups->n > 1000))
        kind = RANDOM;
    trial_note(t, "%s, ", flavour_names[kind]);
    if (s->verbose) {
        printf("trial %d\n", index);
        trial_print(t);
    }
    const bool is_right = try_flavour(t, kind);
    if (!is_right) {
        trial_print(t);
        printf("FAILED: %s --sizes %s --trial %d\n", e->name, sizes->name, index);
    }
    trial_destroy(t);
    return is_right;
}

/* Stops at the entry's first failure. A trial has the same number whatever else runs. */
static bool sweep_entry(const settings *s, const entry *e, int *trials_run)
{
    enum { NUMBERS_OF_A_CLASS = 1000 };
    for (int i = 0; i < (int)COUNT_OF(classes); i++) {
        const size_class *sizes = &classes[i];
        if (strstr(s->sizes, sizes->name) == NULL ||
            (sizes->height.most != sizes->order.most && entry_find(e, "m") < 0))
            continue;
        for (int number = 0; number < s->rounds * sizes->trials; number++) {
            const int index = i * NUMBERS_OF_A_CLASS + number;
            if (s->trial >= 0 && index != s->trial)
                continue;
            ++*trials_run;
            if (!run_trial(s, e, sizes, index))
                return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    const settings s = read_settings(argc, argv);
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    backend_open();
    int failed = 0, trials_run = 0;
    for (const entry *e = entries; e < entries + entry_count; e++)
        if (is_selected(&s, e) && !backend_skips(e)) {
            printf("%s\n", e->name);
            failed += !sweep_entry(&s, e, &trials_run);
        }
    CHECK_THAT(trials_run > 0, "no trial matches the arguments");
    printf("%d trials; %d entries failed\n", trials_run, failed);
    backend_close();
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
