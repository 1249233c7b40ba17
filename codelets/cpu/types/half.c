#include "codelets/cpu/types/half.h"

typedef dagblas_half element;
typedef float number, real;
#define IS_HALF
#define LOOPS dgb_half_loops
#include "codelets/cpu/loops/table.h"
