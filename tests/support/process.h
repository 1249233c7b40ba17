/* What this process holds: threads, files and memory. */
#ifndef DGB_TESTS_SUPPORT_PROCESS_H
#define DGB_TESTS_SUPPORT_PROCESS_H

#include <stdint.h>

enum { TEST_MOST_THREADS = 4096 };

/* Fills in their ids, and returns how many there are. */
int test_list_threads(int ids[TEST_MOST_THREADS]);

int test_open_file_count(void);

/* In use by malloc, over all threads. Sanitizers bring their own allocator, and then it is 0. */
int64_t test_heap_bytes(void);

#endif
