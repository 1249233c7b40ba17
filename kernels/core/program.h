/* Programs are built on first use, and cached in memory and on disk. */
#ifndef DGB_KERNELS_CORE_PROGRAM_H
#define DGB_KERNELS_CORE_PROGRAM_H

#include "kernels/core/stream.h"

/* Turns the binary that the compiler made into the one to load and cache. Returns memory from
 * malloc and updates *size, or returns NULL to fail the build. A zero byte follows `binary`. */
typedef char *dgb_binary_rewriter(const char *binary, size_t *size);

/* All that decides a program. The strings need to last only for the call that takes the recipe. */
typedef struct dgb_recipe {
    const char *file;             /* from kernels/, as "level1/reduce.cl"; follows the prelude */
    dagblas_type type;            /* the prelude's precision */
    const char *options;          /* more build options, or NULL */
    dgb_binary_rewriter *rewrite; /* or NULL */
} dgb_recipe;

/* Builds the program now, if it is not cached. After DAGBLAS_BUILD_FAILED, which is remembered, the
 * message has the compiler's log. */
dagblas_status dgb_program_prepare(dgb_stream *stream, const dgb_recipe *recipe);

/* Runs a program on a small input and sets *passed. The stream has a queue of its own, in order, on
 * which the check may block. */
typedef dagblas_status dgb_program_check(dgb_stream *trial, const void *argument, bool *passed);

/* Whether the program builds and passes the check. The verdict is cached beside the program, so the
 * check runs once. It must not ask for the same program's verdict. The message stays as it was. */
bool dgb_program_passes(dgb_stream *stream, const dgb_recipe *recipe, dgb_program_check *check,
                        const void *argument);

/* ---- For kernels/core ---- */

typedef struct dgb_program dgb_program;

/* The kernel, for this thread alone until dgb_program_unlock: arguments are state of a cl_kernel.
 */
dagblas_status dgb_program_lock_kernel(dgb_stream *stream, const dgb_recipe *recipe,
                                       const char *name, dgb_program **program, cl_kernel *kernel);
void dgb_program_unlock(dgb_program *program);

/* Drops a site's list. */
void dgb_programs_release(dgb_program *programs);

#endif
