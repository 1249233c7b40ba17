/* A holding says which share of a block of a distributed matrix each rank has: as its owner, as a
 * reader, or to work on. Every rank knows every holding of the present step, and so can tell what
 * it must send and receive to make one from another. */
#ifndef DGB_MPI_HOLDING_H
#define DGB_MPI_HOLDING_H

#include "mpi/copy.h"

enum { DGB_REMEMBERED_PACKS = 4 };

typedef struct dgb_holding {
    dgb_view block; /* global */
    dgb_view local; /* this rank's share */
    bool is_of_owners;
    /* It is the block's value from now on, until the step's end takes that to the owners. */
    bool is_written;
    SLIST_ENTRY(dgb_holding) link;

    /* For a rank that works on devices: where `local` is best read. */
    bool is_packed_on_host, stays_off_devices;
    /* What this rank has packed for readers of some shares, which others may want too. */
    struct dgb_pack {
        dgb_share wanted;
        dgb_view array;
    } packs[DGB_REMEMBERED_PACKS];
    int pack_count;

    dgb_share shares[]; /* of each rank */
} dgb_holding;

/* One in which no rank has anything yet, from malloc. */
dagblas_status dgb_holding_create(const dgb_rank_plan *plan, const dgb_view *block,
                                  dgb_holding **holding);

/* Gives each rank its share, and takes the holding over until the step ends. */
dagblas_status dgb_holding_fetch(dgb_rank_plan *plan, dgb_holding *wanted, bool is_urgent);

/* Takes the values of a holding that was written to the block's owners. Any other has all of the
 * block on some ranks, and those add up in the order of the ranks. */
dagblas_status dgb_holding_store(dgb_rank_plan *plan, dgb_holding *holding, dgb_blend blend);

/* Stores the holdings that were written, and forgets all. */
dagblas_status dgb_end_step(dgb_rank_plan *plan, bool is_last);

#endif
