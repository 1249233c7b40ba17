typedef double _Complex element, number;
typedef double real;
#define IS_COMPLEX
#define LOOPS dgb_complex_double_loops
#include "codelets/cpu/loops/table.h"
