/* Runs one product on a device, and checks each element against the exact sum and the classical
 * bound. Whatever must not be read is NaN, and whatever must not be written is compared. */
#ifndef DGB_TESTS_EMULATION_EXPERIMENT_H
#define DGB_TESTS_EMULATION_EXPERIMENT_H

#include "common/op.h"
#include "kernels/emulation/variant.h"
#include "tests/support/element.h"
#include "tests/support/opencl.h"
#include "tests/support/random.h"

/* An element of A (operand 0) or of B. Its line is its row in A, and its column in B. */
typedef struct place {
    dagblas_type type;
    int operand;
    int64_t line, depth;
    double knob;
    test_random *random;
} place;

typedef test_number data_kind(place at);

typedef struct experiment {
    dagblas_type type;
    int64_t m, n, k;
    data_kind *data;
    double knob; /* for the data */
    bool transposed[3], conjugated[2];
    dgb_structure structure; /* of c */
    dgb_part part;
    dgb_scalar alpha, beta; /* an alpha of 0 stands for 1 */
    int64_t batch;          /* of equal problems, which share A and B */

    bool is_native;
    const dgb_emulation_variant *variant; /* or NULL, to leave the choice to the launcher */
    int64_t workspace_bytes;              /* with a variant; 0 for the default */
} experiment;

typedef struct outcome {
    int pieces, emulated, blocks; /* by the log */
    double worst, typical;        /* the largest error and its root mean square, in u |A||B| */
    double worst_relative;        /* in u |A B| */
    uint64_t hash;                /* of the results' significands */
    char log[256];                /* its first line */
} outcome;

outcome conduct(const test_opencl *cl, const experiment *wanted);

#endif
