/* Operands that begin or end where a mapping does. The host's BLAS must not read past them. */
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "tests/edge_cases/example.h"

/* With as much on either side that cannot be read. */
static const size_t room = 1 << 24;
static char *rooms[MAX_ARRAYS];

static trial *current;

static void show_trial(int signal)
{
    trial_print(current); /* NOLINT(bugprone-signal-handler,cert-sig30-c): the test is over */
    _exit(128 + signal);
}

/* The bytes of an array from its operands' first to their last. */
typedef struct extent {
    size_t first, end;
} extent;

static extent extent_in(const trial *t, const array *memory)
{
    extent all = {SIZE_MAX, 0};
    for (int i = 0; i < t->entry->parameter_count; i++) {
        const parameter *which = &t->entry->parameters[i];
        const operand *x = which->kind == ARRAY ? operand_of(t->problems, which) : NULL;
        if (!x || x->array != memory)
            continue;
        const size_t size = test_size_of(memory->type), first = (size_t)x->offset * size;
        const size_t end = first + (size_t)operand_extent(x) * size;
        all = (extent){first < all.first ? first : all.first, end > all.end ? end : all.end};
    }
    return all.end > 0 ? all : (extent){0, 0};
}

static void call_at_edges(trial *t, bool at_ends)
{
    current = t;
    extent used[MAX_ARRAYS] = {0};
    for (int i = 0; i < t->array_count; i++) {
        array *memory = &t->arrays[i];
        used[i] = extent_in(t, memory);
        const size_t bytes = used[i].end - used[i].first;
        CHECK(bytes <= room);
        char *place = rooms[i] + (at_ends ? room - bytes : 0);
        memory->host = place - used[i].first;
        memcpy(place, (char *)memory->before + used[i].first, bytes);
    }
    call c = call_of(t);
    CHECK_OK(call_invoke(&c, &(venue){0}));
    call_destroy(&c);
    CHECK_OK(dagblas_sync(NULL));
    for (int i = 0; i < t->array_count; i++) {
        array *memory = &t->arrays[i];
        memcpy(memory->after, memory->before, array_bytes(memory));
        memcpy((char *)memory->after + used[i].first, (char *)memory->host + used[i].first,
               used[i].end - used[i].first);
    }
    if (!trial_is_right(t)) {
        trial_print(t);
        FAIL("%s is wrong", t->entry->name);
    }
    trial_destroy(t);
}

static void multiply_ones(const entry *e)
{
    trial *t = begin(e, (problem){.m = 6, .n = 6, .alpha = 1});
    give_all_inputs(t, 1);
    expect(&t->problems->y, VALUES(6, 6, 6, 6, 6, 6));
    call_at_edges(t, true);
}

static void gemv_of_six_by_six(void)
{
    for_entries("gemv", multiply_ones);
}

static void try_sizes(const entry *e)
{
    enum { TRIALS = 48 };
    const int large_trials = entry_matches(e, "level3") ? 0 : 4;
    for (int number = 0; number < TRIALS; number++) {
        const trial_kind kinds[] = {MEDIUM, PLAIN, EXAMPLE, EXAMPLE};
        /* The BLAS spreads large ones over threads, by other code. */
        const trial_kind kind = number < large_trials ? LARGE : kinds[number % 4];
        trial *t = trial_create(e, kind, (uint64_t)(e - entries) << 16 | (uint64_t)number);
        trial_draw(t, (int)test_random_between(&t->random, 0, 1 << 20), 1);
        trial_predict(t);
        call_at_edges(t, number % 3 > 0);
    }
}

static void every_routine_that_reaches_the_blas(void)
{
    for_entries("axpy gemv symv hemv trmv trsv ger geru gerc syr her syr2 her2 level3", try_sizes);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(gemv_of_six_by_six),
                                      TEST_CASE(every_routine_that_reaches_the_blas)};
    for (int i = 0; i < MAX_ARRAYS; i++) {
        char *mapping = mmap(NULL, 3 * room, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(mapping != MAP_FAILED);
        rooms[i] = mapping + room;
        CHECK_EQUAL(mprotect(rooms[i], room, PROT_READ | PROT_WRITE), 0);
    }
    CHECK(signal(SIGSEGV, show_trial) != SIG_ERR);
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
