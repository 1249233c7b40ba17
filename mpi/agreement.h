/* Before a collective call changes anything, the ranks compare how their checks went and what they
 * were given. All then go on, or all return the same error. */
#ifndef DGB_MPI_AGREEMENT_H
#define DGB_MPI_AGREEMENT_H

#include "dagblas_mpi.h"

enum { DGB_MOST_TERMS = 56 };

/* A value that must be the same on every rank. Its name is in two parts, such as "a->" "rows". */
typedef struct dgb_term {
    const char *prefix, *name;
    int64_t value;
    bool is_opaque; /* the value would tell a reader nothing */
} dgb_term;

typedef struct dgb_proposal {
    const char *function;
    dagblas_status status; /* of this rank's checks, explained by its last error */
    bool has_open_acquire; /* on this rank; after the agreement, on any */
    int term_count;
    dgb_term terms[DGB_MOST_TERMS];
} dgb_proposal;

static inline void dgb_propose(dgb_proposal *proposal, dgb_term term)
{
    proposal->terms[proposal->term_count++] = term;
}

/* Collective. The error is that of the lowest rank that has one, else the first difference. */
dagblas_status dgb_agree(MPI_Comm comm, dgb_proposal *proposal);

dagblas_status dgb_check_mpi(const char *function, int error);

#endif
