/* The libraries that dagblas is timed beside. */
#include "library.h"

const library *const peers[PEERS] = {
    &cublas,  &cublas_with_copies, &cublas_on_streams, &cublas_xt,
    &clblast, &system_blas,        &cusolver,          &cusolver_with_copies};
