#include "tests/support/process.h"

#include <dirent.h>
#include <malloc.h>
#include <stdlib.h>

#include "tests/support/check.h"

static int list_numbers(const char *folder, int numbers[TEST_MOST_THREADS])
{
    DIR *listing = opendir(folder);
    CHECK(listing != NULL);
    int count = 0;
    for (const struct dirent *entry; count < TEST_MOST_THREADS && (entry = readdir(listing));)
        if (entry->d_name[0] != '.')
            numbers[count++] = (int)strtol(entry->d_name, NULL, 10);
    closedir(listing);
    return count;
}

int test_list_threads(int ids[TEST_MOST_THREADS])
{
    return list_numbers("/proc/self/task", ids);
}

int test_open_file_count(void)
{
    return list_numbers("/proc/self/fd", (int[TEST_MOST_THREADS]){0});
}

int64_t test_heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (int64_t)(heap.uordblks + heap.hblkhd);
}
