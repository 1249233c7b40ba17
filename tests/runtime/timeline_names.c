/* Writes the trace of a worker whose name no real device here has, for test_reports.py. */
#include <stdlib.h>

#include "codelets/timeline.h"
#include "tests/support/check.h"

int main(void)
{
    const char *path = getenv("DAGBLAS_TRACE");
    FILE *file = path ? fopen(path, "w") : NULL;
    CHECK(file != NULL);
    dgb_workers[DGB_CPU].info = (dagblas_worker_info){.name = "cpu", .device = "a \"b\" \\c\n\xff"};
    dgb_worker_count = 1;
    dgb_timeline_open(file);
    dgb_timeline_close();
    return 0;
}
