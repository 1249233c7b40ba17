#include "runtime/memory/region.h"

#include "common/message.h"
#include "common/rect.h"

dagblas_region dagblas_matrix(dagblas_type type, dagblas_layout layout, int64_t rows, int64_t cols,
                              const void *a, int64_t ld)
{
    return (dagblas_region){
        .data = a, .rows = rows, .cols = cols, .ld = ld, .type = type, .layout = layout};
}

dagblas_region dagblas_vector(dagblas_type type, int64_t n, const void *x, int64_t inc)
{
    const dgb_view view = dgb_vector_view(type, DGB_READ, NULL, 0, n, dgb_max(inc, -INT64_MAX));
    return dagblas_matrix(type, DAGBLAS_COL_MAJOR, view.rows, view.cols, x, view.ld);
}

bool dgb_cover_same_bytes(const dgb_view *a, const dgb_view *b)
{
    const dgb_rect left = dgb_rect_of_host_view(a), right = dgb_rect_of_host_view(b);
    return dgb_rect_compare(&left, &right) == 0;
}

/* Leaves room for sums of addresses and pitches. */
bool dgb_view_is_addressable(const dgb_view *view)
{
    const int64_t limit = INT64_MAX / 4, origin = dgb_address_of(view->base);
    const int64_t elements = (limit - origin) / dgb_size_of(view->type);
    return origin >= 0 && view->rows <= elements &&
           view->cols - 1 <= (elements - view->rows) / view->ld;
}

dagblas_status dgb_view_of_region(const char *name, const dagblas_region *region, dagblas_mode mode,
                                  dgb_view *view)
{
    if (mode != DAGBLAS_READ && mode != DAGBLAS_WRITE && mode != DAGBLAS_READ_WRITE)
        return DGB_FAIL(DAGBLAS_INVALID_MODE, "%s: %d is not an access mode", name, (int)mode);
    if ((unsigned)region->type >= DGB_TYPES)
        return DGB_FAIL(DAGBLAS_INVALID_REGION, "%s: the region's type, %d, is unknown", name,
                        (int)region->type);
    const bool by_rows = region->layout == DAGBLAS_ROW_MAJOR;
    if (!by_rows && region->layout != DAGBLAS_COL_MAJOR)
        return DGB_FAIL(DAGBLAS_INVALID_REGION, "%s: the region's layout, %d, is unknown", name,
                        (int)region->layout);

    *view = (dgb_view){.base = (void *)region->data,
                       .rows = by_rows ? region->cols : region->rows,
                       .cols = by_rows ? region->rows : region->cols,
                       .ld = region->ld,
                       .type = region->type,
                       .use = (dgb_use)mode};
    if (view->rows < 0 || view->cols < 0 || view->ld < dgb_max(view->rows, 1))
        return DGB_FAIL(DAGBLAS_INVALID_REGION,
                        "%s: a region cannot be %lld x %lld with a leading dimension of %lld", name,
                        (long long)region->rows, (long long)region->cols, (long long)region->ld);
    if (dgb_view_is_empty(view))
        return DAGBLAS_SUCCESS;
    if (!view->base)
        return DGB_FAIL(DAGBLAS_INVALID_REGION, "%s: the region's address is NULL", name);
    if (!dgb_view_is_addressable(view))
        return DGB_FAIL(DAGBLAS_TOO_LARGE, "%s: the region is larger than any memory", name);
    return DAGBLAS_SUCCESS;
}
