#include "mpi/agreement.h"

#include <inttypes.h>
#include <stdio.h>

#include "common/message.h"

/* The maximum of a value and that of its complement give its range over the ranks. */
typedef struct range {
    int64_t most, complement_of_least;
} range;

/* Of one size for every function, so that ranks in different ones still meet. */
typedef struct ballot {
    range failed_rank, open_acquire, function, terms[DGB_MOST_TERMS];
} ballot;

static range range_of(int64_t value)
{
    return (range){value, ~value};
}

static int64_t least_of(range values)
{
    return ~values.complement_of_least;
}

/* FNV-1a. */
static int64_t hash_of(const char *text)
{
    uint32_t hash = 2166136261U;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
}

dagblas_status dgb_check_mpi(const char *function, int error)
{
    if (error == MPI_SUCCESS)
        return DAGBLAS_SUCCESS;
    char reason[MPI_MAX_ERROR_STRING] = "";
    MPI_Error_string(error, reason, &(int){0});
    return DGB_FAIL(DAGBLAS_COMMUNICATION_FAILED, "%s: MPI reports: %s", function, reason);
}

static dagblas_status share_error(MPI_Comm comm, const dgb_proposal *proposal, int from)
{
    struct {
        dagblas_status status;
        char sentence[DGB_MESSAGE_BYTES];
    } error = {proposal->status, ""};
    (void)snprintf(error.sentence, sizeof error.sentence, "%s", dgb_message_buffer());
    DGB_TRY(
        dgb_check_mpi(proposal->function, MPI_Bcast(&error, sizeof error, MPI_BYTE, from, comm)));
    return DGB_FAIL(error.status, "%s, on rank %d", error.sentence, from);
}

static dagblas_status compare_terms(const dgb_proposal *proposal, const ballot *all)
{
    if (all->function.most != least_of(all->function))
        return DGB_FAIL(DAGBLAS_RANKS_DISAGREE, "the ranks called different dagblas functions");
    for (int i = 0; i < proposal->term_count; i++) {
        const dgb_term *term = &proposal->terms[i];
        const int64_t least = least_of(all->terms[i]), most = all->terms[i].most;
        if (least == most)
            continue;
        dgb_set_message("%s: %s%s differs between ranks", proposal->function, term->prefix,
                        term->name);
        if (!term->is_opaque)
            dgb_set_message("%s, from %" PRId64 " to %" PRId64, dgb_message_buffer(), least, most);
        return DAGBLAS_RANKS_DISAGREE;
    }
    return DAGBLAS_SUCCESS;
}

dagblas_status dgb_agree(MPI_Comm comm, dgb_proposal *proposal)
{
    int rank = 0;
    MPI_Comm_rank(comm, &rank);
    ballot all = {.failed_rank = range_of(proposal->status == DAGBLAS_SUCCESS ? INT64_MAX : rank),
                  .open_acquire = range_of(proposal->has_open_acquire),
                  .function = range_of(hash_of(proposal->function))};
    for (int i = 0; i < proposal->term_count; i++)
        all.terms[i] = range_of(proposal->terms[i].value);
    DGB_TRY(dgb_check_mpi(proposal->function,
                          MPI_Allreduce(MPI_IN_PLACE, &all, sizeof all / sizeof(int64_t),
                                        MPI_INT64_T, MPI_MAX, comm)));
    proposal->has_open_acquire = all.open_acquire.most != 0;
    if (least_of(all.failed_rank) != INT64_MAX)
        return share_error(comm, proposal, (int)least_of(all.failed_rank));
    return compare_terms(proposal, &all);
}
