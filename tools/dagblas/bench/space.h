/* A space is one kind of memory, with an array for each operand. The arrays last from one problem
 * and library to the next, and are filled again only when they hold something else. */
#ifndef DGB_BENCH_SPACE_H
#define DGB_BENCH_SPACE_H

#include "problem.h"

typedef struct space {
    const char *name;
    void *(*allocate)(size_t bytes);
    void (*release)(void *array);
    /* Blocking copies, which complain if they fail. NULL in host memory. */
    bool (*upload)(void *array, const void *host, size_t bytes);
    bool (*download)(void *host, void *array, size_t bytes);

    void *arrays[OPERANDS];
    size_t capacity[OPERANDS];
    operand contents[OPERANDS];
} space;

/* From malloc. Data for the devices passes through it. */
extern space ordinary_memory;

/* Makes an array large enough, for a caller that will overwrite it. */
bool space_reserve(space *s, int name, size_t bytes);

/* Gives the arrays their initial contents. The caller may then change the outputs. */
bool space_load(space *s, const problem *p);

/* An output in host memory, or NULL. */
const void *space_result(space *s, const problem *p, operand_name name);

#endif
