/* The dgb_steps of steps.h: element (i, j) is at offset + i * down + j * across. */
typedef struct {
    long offset, down, across;
} steps;
