/* From a recipe to a cl_program, by way of the disk cache. */
#ifndef DGB_KERNELS_CORE_BUILD_H
#define DGB_KERNELS_CORE_BUILD_H

#include "kernels/core/program.h"
#include "kernels/core/site.h"

dagblas_status dgb_build_program(const dgb_site *site, const dgb_recipe *recipe,
                                 cl_program *program);

/* The recipe's key in the disk cache, from malloc; NULL after an error. */
char *dgb_build_key(const dgb_device *device, const dgb_recipe *recipe);

/* How many times this process has run the compiler on source text. */
int64_t dgb_build_count(void);

#endif
