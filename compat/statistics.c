#include "compat/statistics.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/variables.h"

static dgb_tally *own, *shared;
static _Thread_local struct {
    dgb_tally_sheet *own, *shared;
} sheets;

/* ---- Opening the tallies ---- */

/* With a file of -1 it is private. Only the pages that are used take memory. */
static dgb_tally *map_tally(int file)
{
    const int kind = file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED;
    void *tally = mmap(NULL, sizeof(dgb_tally), PROT_READ | PROT_WRITE, kind, file, 0);
    return tally == MAP_FAILED ? NULL : tally;
}

/* The file is missing on another node, and once `dagblas run` has ended. */
static void open_shared(void)
{
    const char *path = secure_getenv(DGB_TALLY_VARIABLE);
    const int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
    if (file < 0)
        return;
    struct stat facts;
    if (fstat(file, &facts) == 0 && facts.st_size == sizeof(dgb_tally))
        shared = map_tally(file);
    close(file);
}

/* A child keeps the rows, and counts its own calls. */
static void start_afresh_in_child(void)
{
    sheets.own = sheets.shared = NULL;
    if (!own)
        return;
    for (int64_t sheet = 0; sheet <= own->sheets_taken && sheet < DGB_TALLY_SHEETS; sheet++)
        memset((void *)&own->sheets[sheet], 0, sizeof *own->sheets);
    own->sheets_taken = 0;
}

static void open_tallies(void)
{
    bool is_on;
    if (dgb_parse_switch(dgb_variable("DAGBLAS_STATS"), &is_on) && is_on)
        own = map_tally(-1);
    open_shared();
    if (own || shared)
        pthread_atfork(NULL, NULL, start_afresh_in_child);
}

static void open_once(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_tallies);
}

/* So `dagblas run` can tell a program that calls no BLAS from one that ignores LD_PRELOAD. */
__attribute__((constructor)) static void count_the_process(void)
{
    if (secure_getenv(DGB_TALLY_VARIABLE))
        open_once();
    if (shared)
        shared->processes++;
}

dgb_counter dgb_counter_of(const char *routine)
{
    if (!routine)
        return (dgb_counter){0};
    open_once();
    if (!own && !shared)
        return (dgb_counter){0};
    char name[DGB_TALLY_NAME_BYTES];
    snprintf(name, sizeof name, DGB_LIBRARY_NAME ": %s", routine);
    return (dgb_counter){true, own ? dgb_tally_row(own, name) : 0,
                         shared ? dgb_tally_row(shared, name) : 0};
}

/* ---- Counting ---- */

/* An atomic addition takes as long as a small call, and far longer among many threads. */
static void count_in(dgb_tally *tally, dgb_tally_sheet **sheet, int row, dgb_outcome outcome)
{
    if (!*sheet) {
        const int64_t number = ++tally->sheets_taken;
        *sheet = &tally->sheets[number < DGB_TALLY_SHEETS ? number : 0];
    }
    _Atomic int64_t *calls = &(*sheet)->calls[row][outcome];
    if (*sheet == tally->sheets)
        ++*calls;
    else
        atomic_store_explicit(calls, *calls + 1, memory_order_relaxed);
}

void dgb_count_call(const dgb_counter *counter, dgb_outcome outcome)
{
    if (own)
        count_in(own, &sheets.own, counter->own_row, outcome);
    if (shared)
        count_in(shared, &sheets.shared, counter->shared_row, outcome);
}

void dgb_count_offloaded(const char *routine)
{
    const dgb_counter counter = dgb_counter_of(routine);
    if (counter.is_on)
        dgb_count_call(&counter, DGB_OFFLOADED);
}

void dgb_note_start_failure(const char *reason)
{
    if (shared)
        snprintf(shared->start_failure, sizeof shared->start_failure, "%s", reason);
}

/* ---- At exit ---- */

__attribute__((destructor)) static void print_counts(void)
{
    static dgb_tally_line lines[DGB_TALLY_ROWS];
    const int count = own ? dgb_tally_read(own, lines) : 0;
    dgb_tally_line totals = {.name = DGB_LIBRARY_NAME ":"};
    for (int i = 0; i < count; i++) {
        totals.calls[DGB_OFFLOADED] += lines[i].calls[DGB_OFFLOADED];
        totals.forwarded += lines[i].forwarded;
    }
    if (count > 0)
        dgb_tally_print(&totals);
    for (int i = 0; i < count; i++)
        dgb_tally_print(&lines[i]);
}
