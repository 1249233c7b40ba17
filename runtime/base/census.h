/* Whose threads the process has left. */
#ifndef DGB_RUNTIME_BASE_CENSUS_H
#define DGB_RUNTIME_BASE_CENSUS_H

typedef enum dgb_census {
    DGB_PROGRAM_LIVES, /* also if in doubt */
    DGB_PROGRAM_HAS_ENDED,
    DGB_NO_CENSUS /* there is no /proc */
} dgb_census;

/* Whether any thread but the caller is the program's. The others are the library's own, and those
 * that StarPU, the host's BLAS and the drivers have started from these. */
dgb_census dgb_take_census(void);

#endif
