/* Calls made while the thread holds the dynamic loader's lock. Run one case at a time. */
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "common/machine/symbol.h"
#include "dagblas.h"
#include "tests/compat/blas/fixture.h"
#include "tests/support/check.h"

static atomic_int products;
static void (*before_product)(void);

static void *multiply(void *unused)
{
    product p = product_make(40, 1);
    product_compute(&p, 1);
    product_check(&p, 1);
    products++;
    return unused;
}

DAGBLAS_API void multiply_for_plug_in(void);
void multiply_for_plug_in(void)
{
    if (before_product)
        before_product();
    multiply(NULL);
}

static void load_and_unload(void)
{
    const int before = products;
    void *plug_in = dlopen(PLUG_IN, RTLD_NOW);
    CHECK_THAT(plug_in, "%s", dlerror());
    CHECK_EQUAL(dlclose(plug_in), 0);
    CHECK(products >= before + 2);
}

static int64_t tasks_on_device(void)
{
    void *runtime = dlopen(DGB_RUNTIME_SONAME, RTLD_NOW | RTLD_NOLOAD);
    dagblas_worker_info info = {0};
    if (runtime)
        CHECK(!((__typeof__(dagblas_worker_query) *)dgb_function_of(
            runtime, "dagblas_worker_query"))(1, &info));
    return info.tasks;
}

static void before_and_after_the_start(void)
{
    load_and_unload();
    CHECK_EQUAL(tasks_on_device(), 0);
    multiply(NULL);
    const int64_t tasks = tasks_on_device();
    CHECK(tasks > 0);
    load_and_unload();
    CHECK_EQUAL(tasks_on_device(), tasks);
}

static pthread_t rival;

/* It gets as far as loading the system's BLAS, for which it needs the lock. */
static void start_rival(void)
{
    before_product = NULL;
    CHECK_EQUAL(pthread_create(&rival, NULL, multiply, NULL), 0);
    usleep(100000);
}

static void beside_another_first_call(void)
{
    before_product = start_rival;
    load_and_unload();
    CHECK_EQUAL(pthread_join(rival, NULL), 0);
    CHECK_EQUAL(products, 3);
}

int main(int argc, char **argv)
{
    static const test_case cases[] = {TEST_CASE(before_and_after_the_start),
                                      TEST_CASE(beside_another_first_call)};
    return test_main(argc, argv, cases, COUNT_OF(cases));
}
