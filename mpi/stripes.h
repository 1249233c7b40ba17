/* Sets of indices that recur with a period: the rows, or the columns, that one rank owns. */
#ifndef DGB_MPI_STRIPES_H
#define DGB_MPI_STRIPES_H

#include <stdbool.h>
#include <stdint.h>

/* Index i is a member if (phase + i) % period < width. */
typedef struct dgb_stripes {
    int64_t width, period, phase;
} dgb_stripes;

#define DGB_EVERY_INDEX ((dgb_stripes){1, 1, 0})
#define DGB_NO_INDEX ((dgb_stripes){0, 1, 0})

/* The same set, counted from index `first`. */
static inline dgb_stripes dgb_stripes_from(dgb_stripes set, int64_t first)
{
    set.phase = (set.phase + first) % set.period;
    return set;
}

/* How many members lie below the index. For a member, that is its place among them. */
int64_t dgb_stripes_below(dgb_stripes set, int64_t index);

/* The member that has that many below it. */
int64_t dgb_stripes_member(dgb_stripes set, int64_t place);

/* Whether one set is the other or some of its stripes. It may overlook other kinds of subset. */
bool dgb_stripes_include(dgb_stripes set, dgb_stripes subset);

/* Where some indices are counted: among those of either set, among themselves, or among all. */
typedef enum dgb_end { DGB_SOURCE, DGB_TARGET, DGB_PACKED_END, DGB_WHOLE_END } dgb_end;
enum { DGB_ENDS = DGB_TARGET + 1 };

/* The members of two sets at once, in runs that are unbroken among the members of either. The
 * arrays have the form that MPI's datatypes take. */
typedef struct dgb_runs {
    int count;
    int *length, *place[DGB_WHOLE_END + 1];
    int64_t total;
} dgb_runs;

/* For the indices below `extent`. With `are_adjacent`, a run is unbroken among all indices too.
 * False if memory ran out. */
bool dgb_runs_find(dgb_runs *runs, dgb_stripes source, dgb_stripes target, int64_t extent,
                   bool are_adjacent);
void dgb_runs_free(dgb_runs *runs);

#endif
