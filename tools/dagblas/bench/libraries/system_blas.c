/* The system's CBLAS, on as many threads as it chooses. */
#include "bench/library.h"

static void *handle;

static const char *open_blas(void)
{
    handle =
        load_first((const char *[]){"libopenblas.so.0", "libblas.so.3", "libcblas.so.3", NULL});
    return handle ? NULL : "neither libopenblas.so.0 nor libblas.so.3 is installed";
}

static void *find(const problem *p)
{
    const bool has_complex_result = p->routine->formula == DOT && precisions[p->type].is_complex;
    return find_symbol(handle, "cblas_%s%s", problem_name(p).text,
                       has_complex_result ? "_sub" : "");
}

static space *memory(const problem *p)
{
    (void)p;
    return &ordinary_memory;
}

static bool begin(trial *t)
{
    static const convention style = {.scalars = REAL_BY_VALUE, .result = REAL_RESULT_RETURNED};
    call_add_problem(&t->call, &style, t->problem, t->arrays);
    return true;
}

static bool submit(trial *t)
{
    call_make(&t->call);
    return true;
}

const library system_blas = {.name = "blas",
                             .places = ON_HOST,
                             .is_on_cpu = true,
                             .open = open_blas,
                             .find = find,
                             .memory = memory,
                             .begin = begin,
                             .submit = submit};
