#ifndef DGB_RUNTIME_MEMORY_REGION_H
#define DGB_RUNTIME_MEMORY_REGION_H

#include "common/view.h"
#include "dagblas/runtime.h"

/* Checks a region that the function of that name was given, and makes it a column-major view. */
dagblas_status dgb_view_of_region(const char *name, const dagblas_region *region, dagblas_mode mode,
                                  dgb_view *view);

static inline bool dgb_view_is_empty(const dgb_view *view)
{
    return view->rows == 0 || view->cols == 0;
}

bool dgb_cover_same_bytes(const dgb_view *a, const dgb_view *b);

/* For a view that is not empty. */
bool dgb_view_is_addressable(const dgb_view *view);

#endif
