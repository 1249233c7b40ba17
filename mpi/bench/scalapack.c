/* The peer. It is loaded at run time, so the benchmark builds and runs without it. A drop-in
 * that was preloaded takes its place, as in any program. */
#include <dlfcn.h>
#include <string.h>

#include "mpi/bench/problem.h"

enum { DESCRIPTOR_INTS = 9 };

/* Fortran passes every argument by address. */
typedef const void *arg;
static struct {
    void (*get)(int context, int what, int *value);
    void (*make_grid)(int *context, const char *order, int rows, int cols);
    void (*gemm)(arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg,
                 arg, arg, arg);
    void (*trsm)(arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg);
    void (*syrk)(arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg, arg);
    void (*potrf)(arg, arg, arg, arg, arg, arg, int *info, size_t letters);
} scalapack;
static int context;

static void solve(const problem *it)
{
    const int n = (int)it->order, block = (int)it->a.descriptor.block_rows, first = 1;
    const int all[DESCRIPTOR_INTS] = {
        1, context, n, n, block, block, 0, 0, (int)it->a.descriptor.ld};
    const void *a = it->a.descriptor.local, *b = it->b.descriptor.local;
    const void *c = it->c.descriptor.local;
    const double one = 1;
    if (it->routine == GEMM)
        scalapack.gemm("N", "N", &n, &n, &n, &one, a, &first, &first, all, b, &first, &first, all,
                       &one, c, &first, &first, all);
    else if (it->routine == TRSM)
        scalapack.trsm("L", "L", "N", "N", &n, &n, &one, a, &first, &first, all, c, &first, &first,
                       all);
    else if (it->routine == POTRF)
        scalapack.potrf("L", &n, c, &first, &first, all, &(int){0}, 1);
    else
        scalapack.syrk("L", "N", &n, &n, &one, a, &first, &first, all, &one, c, &first, &first,
                       all);
}

solver *scalapack_open(dagblas_mpi_grid grid)
{
    static const char *const names[] = {"libscalapack-openmpi.so.2.2", "libscalapack-openmpi.so",
                                        "libscalapack.so"};
    static const char *const symbols[] = {"Cblacs_get", "Cblacs_gridinit", "pdgemm_",
                                          "pdtrsm_",    "pdsyrk_",         "pdpotrf_"};
    void *library = NULL, *addresses[sizeof symbols / sizeof *symbols];
    for (size_t i = 0; i < sizeof names / sizeof *names && !library; i++)
        library = dlopen(names[i], RTLD_NOW | RTLD_GLOBAL);
    int is_found = library != NULL;
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols && is_found; i++)
        is_found = (addresses[i] = dlsym(RTLD_DEFAULT, symbols[i])) != NULL;
    MPI_Allreduce(MPI_IN_PLACE, &is_found, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    if (!is_found)
        return NULL;
    memcpy(&scalapack, (const void *)addresses, sizeof scalapack);
    scalapack.get(-1, 0, &context);
    scalapack.make_grid(&context, "Row", grid.rows, grid.cols);
    return solve;
}
