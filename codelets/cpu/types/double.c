typedef double element, number, real;
#define LOOPS dgb_double_loops
#include "codelets/cpu/loops/table.h"
