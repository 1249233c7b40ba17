#include "codelets/cpu/blas/margin.h"

#include <stdlib.h>

#include "codelets/cpu/loops.h"
#include "common/rect.h"

/* The widest register, and the smallest page. */
enum { MARGIN = 64, PAGE = 4096 };

static bool is_near_page_end(const dgb_rect *rect, int64_t margin)
{
    return (dgb_rect_end(rect) - 1) % PAGE + margin >= PAGE;
}

bool dgb_lacks_margins(const dgb_view *vector)
{
    const dgb_rect rect = dgb_rect_of_host_view(vector);
    const int64_t margin = MARGIN + (rect.count > 1 ? rect.pitch : 0);
    /* Only a walk backwards goes past the start. */
    return is_near_page_end(&rect, margin) || (vector->reversed && rect.start % PAGE < margin);
}

bool dgb_lacks_end_margin(const dgb_view *matrix)
{
    const dgb_rect rect = dgb_rect_of_host_view(matrix);
    return is_near_page_end(&rect, MARGIN);
}

static dgb_view as_stored(dgb_view vector)
{
    vector.conjugated = false;
    return vector;
}

void *dgb_copy_with_margins(dgb_view *vector)
{
    const size_t bytes = (size_t)(vector->rows * vector->cols * dgb_size_of(vector->type));
    char *memory = malloc(MARGIN + bytes + MARGIN);
    if (!memory)
        return NULL;
    const dgb_view stored = as_stored(*vector);
    dgb_loops_of(vector->type)->expand(&stored, memory + MARGIN);
    vector->base = memory + MARGIN;
    vector->offset = 0;
    vector->ld = vector->rows;
    return memory;
}

void dgb_copy_back(const dgb_view *copy, const dgb_view *vector)
{
    dgb_loops_of(vector->type)->store_back(copy->base, vector);
}
