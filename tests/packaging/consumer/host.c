/* Prints the product of two small matrices. */
#include <dagblas.h>

#include <stdio.h>

int main(void)
{
    const double a[] = {1, 2, 3, 4}, b[] = {5, 6, 7, 8};
    double c[4] = {0};
    dagblas_request *request;
    if (dagblas_dgemm(NULL, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, 2, 2, 2, 1, a, 2,
                      b, 2, 0, c, 2, &request) != DAGBLAS_SUCCESS ||
        dagblas_wait(&request) != DAGBLAS_SUCCESS) {
        puts(dagblas_last_error());
        return 1;
    }
    printf("dagblas %s: %g %g %g %g\n", dagblas_version(), c[0], c[1], c[2], c[3]);
    return 0;
}
