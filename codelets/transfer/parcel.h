/* A parcel is what a device's copy engine does for one event: a part of a large copy, or several
 * small copies. Those that are neighbours, or evenly spaced, take one command. In a staged parcel,
 * all are. */
#ifndef DGB_CODELETS_TRANSFER_PARCEL_H
#define DGB_CODELETS_TRANSFER_PARCEL_H

#include "codelets/transfer/stage.h"

enum { DGB_MOST_PARTS = 32 };

/* Bytes from .. from + count - 1 of a copy's packed form. */
typedef struct dgb_copy_part {
    dgb_copy *copy;
    int64_t from, count;
    bool continues_command; /* of the part before it */
    int64_t gap;            /* between the two in the program's memory */
} dgb_copy_part;

typedef struct dgb_parcel {
    dgb_stage *stage; /* NULL if it goes directly */
    int64_t room;     /* of its stage, that it may fill */
    int64_t bytes;
    cl_event event; /* while the device has it */

    /* Between the stage and the program's memory. */
    int64_t share_bytes;
    atomic_int_fast64_t shares_left, bytes_to_pack;
    STAILQ_ENTRY(dgb_parcel) in_packers;

    int part_count;
    dgb_copy_part parts[DGB_MOST_PARTS];
} dgb_parcel;

/* Whether the device's engine can reach the program's memory at the link's full rate. */
bool dgb_can_copy_directly(const dgb_copy *copy);

/* Makes it empty. */
void dgb_parcel_begin(dgb_parcel *parcel, dgb_stage *stage);

/* Adds as much as it can of what is left of the copy. False if that is nothing. */
bool dgb_parcel_add(dgb_parcel *parcel, dgb_copy *copy);

/* Moves bytes from .. from + count - 1 of it into its stage, or for a download out of it. */
void dgb_parcel_pack(const dgb_parcel *parcel, int64_t from, int64_t count);

/* Sets its event, or leaves that NULL if the driver refuses; some commands may then be under way.
 */
void dgb_parcel_enqueue(dgb_parcel *parcel, cl_command_queue queue);

#endif
