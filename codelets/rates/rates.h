/* What is known of the workers' speed: an estimate at first, a reading once a choice depends on it,
 * and then what finished tasks show. Devices of one model share all of it, so that they get equal
 * shares. Everything here needs the runtime's lock. */
#ifndef DGB_CODELETS_RATES_RATES_H
#define DGB_CODELETS_RATES_RATES_H

#include "codelets/cost.h"
#include "codelets/rates/gauge.h"

/* Once the table of workers is filled: gives each its estimates, or its tuned rates. */
void dgb_rates_start(void);

/* Those of the workers that have no reading, in this process or in the disk cache. */
dgb_worker_set dgb_unmeasured(dgb_worker_set workers, dagblas_type type);

/* The same, but none unless a wrong choice among these candidates could do harm. */
dgb_worker_set dgb_unmeasured_for(dgb_worker_set candidates, const dgb_work *work);

/* Takes a new reading into use, and into the cache. After a failed one, the estimate stays. */
void dgb_rates_record(int worker, dagblas_type type, dgb_reading reading);

/* For each large GEMM that a worker has finished, in order. On a device, `start` may be when it was
 * enqueued, and `end` a little late. */
void dgb_rates_learn(int worker, const dgb_work *work, double start, double end);

#endif
