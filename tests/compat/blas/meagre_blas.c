/* Passes for a BLAS, by the one symbol that the drop-in looks for, and lacks every other. */
__attribute__((visibility("default"))) void dgemm_(void);

void dgemm_(void)
{
    __builtin_trap();
}
