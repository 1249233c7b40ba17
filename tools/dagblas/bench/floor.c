#include "floor.h"

#include "devices.h"
#include "libraries/opencl.h"
#include "link.h"
#include "measure.h"

#include <math.h>

/* Work a second of our own kernel, on data that is on the device. 0 after a complaint. */
static double kernel_rate(const char *name, dagblas_type type, dagblas_math_mode math, int64_t size,
                          double *seconds)
{
    problem p = {.routine = routine_named(name),
                 .type = type,
                 .data = DATA_DEVICE,
                 .calls = 1,
                 .m = size,
                 .n = size,
                 .k = size,
                 .trans_a = 'N',
                 .trans_b = 'N'};
    problem_complete(&p);
    measurement m = {.library = &our_kernels, .problem = &p, .setting.math = math};
    verifier v;
    const bool ok =
        verifier_create(&v, &p) && measure(&m, &v, (effort){.runs = 3, .seconds = 0.05});
    verifier_destroy(&v);
    *seconds = m.best;
    return ok && m.error <= 1 ? p.work / m.best : 0;
}

/* The best GEMM, of sizes that double until a call is long enough to fill the device. */
static double measure_arithmetic(dagblas_type type, dagblas_math_mode math)
{
    enum { SMALLEST = 256, LARGEST = 8192 };
    /* Emulation pays only on the largest. */
    const double long_enough = math == DAGBLAS_MATH_EMULATED ? 2e-2 : 2e-3;
    double best = 0, seconds = 0;
    for (int64_t size = SMALLEST; size <= LARGEST && seconds < long_enough; size *= 2) {
        const double rate = kernel_rate("gemm", type, math, size, &seconds);
        if (rate == 0)
            break;
        best = fmax(best, rate);
    }
    return best;
}

/* On vectors beyond any cache, of the size that every device can allocate. */
static double measure_memory(void)
{
    double seconds;
    return kernel_rate("axpy", DAGBLAS_FLOAT, DAGBLAS_MATH_IEEE, 1 << 25, &seconds);
}

/* Operations or bytes a second, or 0. */
static double device_rate(bool of_arithmetic, dagblas_type type, dagblas_math_mode math)
{
    static struct known_rate {
        bool is_measured;
        double value;
    } memory, arithmetic[PRECISIONS][DAGBLAS_MATH_EMULATED + 1];
    struct known_rate *rate = of_arithmetic ? &arithmetic[type][math] : &memory;
    if (!rate->is_measured)
        *rate = (struct known_rate){true, rate == &memory ? measure_memory()
                                                          : measure_arithmetic(type, math)};
    return rate->value;
}

/* What one call needs of an operand: no gaps, and one triangle. */
static double needed_bytes(const problem *p, operand_name name)
{
    const operand *x = &p->operands[name];
    const bool is_triangle =
        (x->storage == IN_FULL && (is_mirrored(x) || x->structure == TRIANGULAR)) ||
        (is_lapack(p->routine) && p->uplo && name == lapack_matrix(p->routine));
    const double columns = is_triangle ? (double)(x->cols + 1) / 2 : (double)x->cols;
    return (double)x->rows * columns * (double)members_of_call(p) *
           (double)precisions[x->type].size;
}

/* Calls on the same operands share one trip. Negative if the link could not be measured. */
static double transfer_seconds(const problem *p)
{
    if (!starts_on_host(p))
        return 0;
    const double a = needed_bytes(p, A), c = needed_bytes(p, C);
    const double up = a + needed_bytes(p, B) + (reads_output(p->routine) ? c : 0);
    const double down = c + (overwrites(p->routine, A) ? a : 0);
    return link_seconds(up, down) / (double)repetitions(p);
}

static floor_time later(floor_time a, floor_time b)
{
    return b.seconds > a.seconds ? b : a;
}

floor_time floor_of(const problem *p, dagblas_math_mode math)
{
    cl_device_id devices[MAX_DEVICES];
    if (is_latency(p) || list_devices(devices) == 0 || library_open(&our_kernels))
        return (floor_time){0};
    const bool is_arithmetic = p->routine->level == 3;
    const double rate = device_rate(is_arithmetic, p->type, math), transfer = transfer_seconds(p);
    if (rate == 0 || transfer < 0)
        return (floor_time){0};
    const floor_time least =
        later((floor_time){p->work / rate, is_arithmetic ? "arithmetic" : "memory"},
              (floor_time){transfer, "link"});
    /* The small problems of a batch take longer to read and write than to compute. */
    const bool may_be_small = is_lapack(p->routine) || (is_arithmetic && p->batch > 0);
    const double bandwidth = may_be_small ? device_rate(false, p->type, math) : 0;
    const double bytes =
        needed_bytes(p, A) + needed_bytes(p, B) + (p->beta == 0 ? 1 : 2) * needed_bytes(p, C);
    return bandwidth > 0 ? later(least, (floor_time){bytes / bandwidth, "memory"}) : least;
}
