/* Readings in the disk cache. One may have been taken while the machine was busy, so it lasts only
 * an hour, unless it agrees with the one before it. */
#ifndef DGB_CODELETS_RATES_ARCHIVE_H
#define DGB_CODELETS_RATES_ARCHIVE_H

#include "codelets/rates/gauge.h"

/* For both, the worker's rate must still be the one that it started with. */

/* False if there is none, or it has expired. */
bool dgb_archive_load(const dgb_worker *worker, dagblas_type type, dgb_reading *reading);

void dgb_archive_store(const dgb_worker *worker, dagblas_type type, dgb_reading reading);

#endif
