/* How many calls of each routine went which way. A drop-in counts in one of these, which under
 * `dagblas run` is a file that all processes of the command map. It starts as zeros. */
#ifndef DGB_COMMON_MACHINE_TALLY_H
#define DGB_COMMON_MACHINE_TALLY_H

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Names the file. */
#define DGB_TALLY_VARIABLE "DAGBLAS_RUN_TALLY"

typedef enum dgb_outcome {
    DGB_OFFLOADED,
    DGB_NO_RESULT, /* failed, or reported as illegal */
    /* Forwarded, for these reasons. */
    DGB_BELOW_LEVEL_3,
    DGB_TOO_SMALL,
    DGB_CPU_IS_FASTER,
    DGB_NOT_WORTH_A_START,
    DGB_SWITCHED_OFF,
    DGB_NO_GPU,
    DGB_NO_RUNTIME,
    DGB_IN_FORKED_CHILD,
    DGB_IN_LOADER,
    DGB_MAY_NOT_WAIT,
    DGB_ODD_ARGUMENTS,
    DGB_REFUSED,
    DGB_OTHER_CONVENTION,
    DGB_REPEATED,
    DGB_WORKSPACE_QUERY,
    DGB_SHARED_COPY,
    DGB_OTHER_MPI,
    DGB_NOT_ON_ALL_RANKS,
    DGB_OUTCOMES
} dgb_outcome;

enum { DGB_TALLY_ROWS = 512, DGB_TALLY_SHEETS = 128, DGB_TALLY_NAME_BYTES = 48 };

typedef struct dgb_tally_sheet {
    _Atomic int64_t calls[DGB_TALLY_ROWS][DGB_OUTCOMES];
} dgb_tally_sheet;

/* Each thread takes a sheet of its own. Once they have run out, threads share the first. */
typedef struct dgb_tally {
    _Atomic int64_t processes, sheets_taken;
    _Atomic uint64_t keys[DGB_TALLY_ROWS];
    char names[DGB_TALLY_ROWS][DGB_TALLY_NAME_BYTES]; /* such as "dagblas_blas: dgemm" */
    char start_failure[512]; /* why the runtime did not start, in some process */
    dgb_tally_sheet sheets[DGB_TALLY_SHEETS];
} dgb_tally;

/* The routine's row, which its first user claims. No program calls as many as there are rows. */
static inline int dgb_tally_row(dgb_tally *tally, const char *name)
{
    uint64_t key = 1;
    for (const char *letter = name; *letter; letter++)
        key = key * 131 + (unsigned char)*letter;
    int row = (int)(key % DGB_TALLY_ROWS);
    for (int tried = 1; tried < DGB_TALLY_ROWS; tried++, row = (row + 1) % DGB_TALLY_ROWS) {
        uint64_t found = 0;
        if (atomic_compare_exchange_strong(&tally->keys[row], &found, key))
            snprintf(tally->names[row], DGB_TALLY_NAME_BYTES, "%s", name);
        if (found == 0 || found == key)
            break;
    }
    return row;
}

/* ---- Reading it ---- */

typedef struct dgb_tally_line {
    char name[DGB_TALLY_NAME_BYTES];
    long long calls[DGB_OUTCOMES], forwarded;
} dgb_tally_line;

static inline int dgb_tally_by_name(const void *a, const void *b)
{
    return strcmp(((const dgb_tally_line *)a)->name, ((const dgb_tally_line *)b)->name);
}

/* Gives a line for each routine that was counted, in the order of their names; returns how many. */
static inline int dgb_tally_read(const dgb_tally *tally, dgb_tally_line lines[DGB_TALLY_ROWS])
{
    int count = 0;
    for (int row = 0; row < DGB_TALLY_ROWS; row++) {
        if (!tally->keys[row])
            continue;
        dgb_tally_line line = {0};
        memcpy(line.name, tally->names[row], sizeof line.name - 1);
        for (int sheet = 0; sheet <= tally->sheets_taken && sheet < DGB_TALLY_SHEETS; sheet++)
            for (int outcome = 0; outcome < DGB_OUTCOMES; outcome++)
                line.calls[outcome] += tally->sheets[sheet].calls[row][outcome];
        for (int outcome = DGB_NO_RESULT + 1; outcome < DGB_OUTCOMES; outcome++)
            line.forwarded += line.calls[outcome];
        if (line.forwarded || line.calls[DGB_OFFLOADED] || line.calls[DGB_NO_RESULT])
            lines[count++] = line;
    }
    qsort(lines, (size_t)count, sizeof *lines, dgb_tally_by_name);
    return count;
}

static inline void dgb_tally_print(const dgb_tally_line *line)
{
    fprintf(stderr, "%s offloaded=%lld forwarded=%lld\n", line->name, line->calls[DGB_OFFLOADED],
            line->forwarded);
}

#endif
