/* Seats at the node's GPUs, by which its ranks keep out of each other's way without a message. A
 * seat is a lock on one byte of an empty file in the cache folder, and so ends with its process. */
#ifndef DGB_RUNTIME_STARPU_SEATS_H
#define DGB_RUNTIME_STARPU_SEATS_H

#include "runtime/base/card.h"

enum { DGB_MOST_SEATS = 1024 };

/* Takes one of the first `seats` at that GPU. It is false only if others hold them all, so it is
 * true where there are no locks, and for more than the most seats. */
bool dgb_take_seat(const dgb_bus_address *gpu, int seats);

void dgb_leave_seats(void);

#endif
