/* A library that has its program multiply while it is loaded, and again while it is unloaded. */
void multiply_for_plug_in(void);

static volatile int calls; /* so that each call returns here, and is no jump */

__attribute__((constructor, destructor)) static void multiply(void)
{
    multiply_for_plug_in();
    calls++;
}
