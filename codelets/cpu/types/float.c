typedef float element, number, real;
#define LOOPS dgb_float_loops
#include "codelets/cpu/loops/table.h"
