typedef float _Complex element, number;
typedef float real;
#define IS_COMPLEX
#define LOOPS dgb_complex_float_loops
#include "codelets/cpu/loops/table.h"
