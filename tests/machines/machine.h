/* What the tests on posed machines share. */
#ifndef DGB_TESTS_MACHINES_MACHINE_H
#define DGB_TESTS_MACHINES_MACHINE_H

#include <stdlib.h>
#include <string.h>

#include "tests/faults/child.h"
#include "tests/poser/poser.h"
#include "tests/runtime/support.h"

#define GIBIBYTE ((int64_t)1 << 30)

/* Poses as the machine, with that DAGBLAS_WORKERS, or none if NULL. */
void start_on(const posed_machine *machine, const char *workers);

/* The numbers of the devices among the workers, such as "0 2". */
const char *device_numbers(void);
#define CHECK_DEVICES(numbers)                                                               \
    CHECK_THAT(strcmp(device_numbers(), numbers) == 0, "the devices are \"%s\", not \"%s\"", \
               device_numbers(), numbers)

/* A small call that must be right, and must run on the device with that index among the workers. */
void compute_on_worker(int index);

/* From now on, this process reads that text from the file. With NULL, the file is absent. */
void fake_file(const char *path, const char *text);

/* From now on, nothing can make StarPU's pages writable. */
void seal_starpu(void);

#endif
