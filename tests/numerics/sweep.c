/* Checks typed entries against the reference, over their options, sizes, scalars and layouts. */
#include "tests/numerics/engine/backend.h"
#include "tests/support/check.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: [OPTION]... [PATTERN]...\n"
    "Checks the entries whose name (dgemm), family (gemm) or header (level3) matches a pattern.\n"
    "  --precisions hsdcz  only in these precisions\n"
    "  --small             a few small trials of each entry, for a simulator\n"
    "  --rounds N          N times as many trials\n"
    "  --stretch N         large trials N times as large in each dimension\n"
    "  --seed N            other random numbers\n"
    "  --trial N           only that trial\n"
    "  --verbose           print each trial's arguments before its call\n";

static const char all_precisions[] = "hsdcz"; /* in the order of dagblas_type */

typedef struct settings {
    int small, rounds, stretch, seed, trial, verbose;
    const char *precisions;
    char **patterns;
} settings;

static void check_matches_an_entry(const char *pattern)
{
    for (const entry *e = entries; e < entries + entry_count; e++)
        if (entry_matches(e, pattern))
            return;
    FAIL("no entry matches %s", pattern);
}

static settings read_settings(int argc, char **argv)
{
    settings s = {.rounds = 1, .stretch = 1, .trial = -1, .precisions = all_precisions};
    const struct option options[] = {
        {"precisions", required_argument, NULL, 'p'}, {"small", no_argument, &s.small, 1},
        {"rounds", required_argument, &s.rounds, 0},  {"stretch", required_argument, &s.stretch, 0},
        {"seed", required_argument, &s.seed, 0},      {"trial", required_argument, &s.trial, 0},
        {"verbose", no_argument, &s.verbose, 1},      {0}};
    int found = 0, outcome = 0;
    while ((outcome = getopt_long(argc, argv, "", options, &found)) != -1) {
        CHECK_THAT(outcome != '?', "%s", usage);
        if (outcome == 'p')
            s.precisions = optarg;
        else if (options[found].has_arg == required_argument)
            *options[found].flag = (int)strtol(optarg, NULL, 10);
    }
    CHECK_THAT(s.rounds > 0 && s.stretch > 0, "%s", usage);
    s.patterns = argv + optind;
    for (char **pattern = s.patterns; *pattern != NULL; pattern++)
        check_matches_an_entry(*pattern);
    return s;
}

static bool is_selected(const settings *s, const entry *e)
{
    bool matches = s->patterns[0] == NULL;
    for (char **pattern = s->patterns; *pattern != NULL; pattern++)
        matches |= entry_matches(e, *pattern);
    return matches && entry_has_reference(e) &&
           strchr(s->precisions, all_precisions[e->type]) != NULL;
}

/* A trial depends on nothing that ran before it, nor on the entry's place in the list. */
static uint64_t seed_of(const settings *s, const entry *e, int index)
{
    test_random mixer = {(uint64_t)s->seed << 32 | (uint32_t)index};
    for (const char *letter = e->name; *letter != '\0'; letter++)
        mixer.state = test_random_bits(&mixer) + (uint8_t)*letter;
    return test_random_bits(&mixer);
}

static bool run_trial(const settings *s, const entry *e, trial_kind kind, int number, int index)
{
    trial *t = trial_create(e, kind, seed_of(s, e, index));
    /* A small run cannot go through all combinations, so it takes any. */
    trial_draw(t, s->small ? (int)test_random_between(&t->random, 0, 1 << 20) : number, s->stretch);
    trial_predict(t);
    if (s->verbose) {
        printf("trial %d\n", index);
        trial_print(t);
    }
    const bool is_right = trial_call(t) && trial_is_right(t);
    if (!is_right) {
        trial_print(t);
        printf("FAILED: %s --trial %d\n", e->name, index);
    }
    trial_destroy(t);
    return is_right;
}

/* Stops at the entry's first failure. */
static bool sweep_entry(const settings *s, const entry *e, int *trials_run)
{
    const int combinations = trial_combinations(e);
    const struct {
        trial_kind kind;
        int in_full_run, in_small_run;
    } parts[] = {{PLAIN, combinations > 4 ? combinations : 4, 2},
                 {CORNER, 27, 4},
                 {MEDIUM, 4 + combinations / 6, 1},
                 {LARGE, 2, 0},
                 {ALIGNED, 1, 0}};
    int index = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const int trials = s->rounds * (s->small ? parts[i].in_small_run : parts[i].in_full_run);
        for (int number = 0; number < trials; number++, index++) {
            if (s->trial >= 0 && index != s->trial)
                continue;
            ++*trials_run;
            if (!run_trial(s, e, parts[i].kind, number, index))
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
    int swept = 0, failed = 0, skipped = 0, trials_run = 0;
    for (const entry *e = entries; e < entries + entry_count; e++) {
        if (!is_selected(&s, e))
            continue;
        printf("%s\n", e->name);
        if (backend_skips(e)) {
            skipped++;
            continue;
        }
        failed += !sweep_entry(&s, e, &trials_run);
        swept++;
    }
    CHECK_THAT(trials_run > 0 || skipped > 0, "no trial matches the arguments");
    printf("%d trials of %d entries; %d entries failed; %d were skipped\n", trials_run, swept,
           failed, skipped);
    backend_close();
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
