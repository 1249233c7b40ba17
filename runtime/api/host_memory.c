/* The public calls for page-locked memory. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "codelets/transfer/pinned.h"
#include "common/machine/pages.h"
#include "common/message.h"
#include "runtime/base/lock.h"
#include "runtime/base/settings.h"
#include "runtime/run/late_free.h"
#include "runtime/run/lifetime.h"

/* Pages are locked through a device's driver, so the runtime has to be running. */
static dagblas_status pin(void *memory, size_t bytes, bool is_ours)
{
    DGB_TRY(dgb_lock_running());
    dgb_free_late_blocks(false);
    dgb_unlock();
    return dgb_pinned_add(memory, bytes, is_ours);
}

void *dagblas_malloc(size_t bytes)
{
    if (bytes == 0)
        return NULL;
    const bool is_huge = bytes >= (size_t)8 * DGB_HUGE_PAGE;
    void *memory = NULL;
    if (posix_memalign(&memory, is_huge ? DGB_HUGE_PAGE : (size_t)sysconf(_SC_PAGESIZE), bytes) !=
        0) {
        dgb_set_message("dagblas_malloc: there is no memory for %zu bytes", bytes);
        return NULL;
    }
    if (is_huge)
        madvise(memory, bytes, MADV_HUGEPAGE);
    if (pin(memory, bytes, true) != DAGBLAS_SUCCESS) {
        free(memory);
        return NULL;
    }
    return memory;
}

void dagblas_free(void *p)
{
    if (!p)
        return;
    const size_t bytes = dgb_pinned_block_bytes(p);
    if (dgb_lock_for_program() != DAGBLAS_SUCCESS)
        return;
    const bool is_put_off = bytes > 0 && dgb_put_off_free(p, bytes);
    const bool is_told = dgb_settings.check || dgb_settings.log;
    if (bytes > 0)
        dgb_free_late_blocks(false);
    dgb_unlock();
    if (!is_put_off && dgb_pinned_remove(p, true) == DAGBLAS_SUCCESS)
        free(p);
    else if (is_told) /* there is no status to return */
        fprintf(stderr, "dagblas: %s\n", dgb_message_buffer());
}

dagblas_status dagblas_pin(void *p, size_t bytes)
{
    if (!p)
        return DGB_FAIL(DAGBLAS_NULL_ARGUMENT, "%s: p is NULL", __func__);
    if (bytes == 0 || bytes > INT64_MAX / 4)
        return DGB_FAIL(DAGBLAS_INVALID_COUNT, "%s: bytes is %zu", __func__, bytes);
    return pin(p, bytes, false);
}

dagblas_status dagblas_unpin(void *p)
{
    return dgb_pinned_remove(p, false);
}
