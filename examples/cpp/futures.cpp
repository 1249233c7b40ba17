// dagblas from C++: std::complex arrays go as they are, and a request becomes a std::future.
// The program squares a unitary matrix, which keeps its norm.
#include <dagblas.h>

#include <cmath>
#include <complex>
#include <future>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <vector>

namespace
{

using complex = std::complex<double>;

void check(dagblas_status status)
{
    if (status != DAGBLAS_SUCCESS)
        throw std::runtime_error(dagblas_last_error());
}

void fulfil(dagblas_status status, void *arg)
{
    const std::unique_ptr<std::promise<dagblas_status>> promise(
        static_cast<std::promise<dagblas_status> *>(arg));
    promise->set_value(status);
}

std::future<dagblas_status> as_future(dagblas_request *request)
{
    auto promise = std::make_unique<std::promise<dagblas_status>>();
    auto future = promise->get_future();
    check(dagblas_on_complete(&request, fulfil, promise.get()));
    [[maybe_unused]] const auto *owned_by_callback = promise.release();
    return future;
}

std::vector<complex> fourier_matrix(int64_t n)
{
    const auto order = static_cast<double>(n);
    const double angle = -2 * std::acos(-1.0) / order;
    std::vector<complex> matrix;
    for (int64_t j = 0; j < n; j++)
        for (int64_t i = 0; i < n; i++)
            matrix.push_back(
                std::polar(1 / std::sqrt(order), angle * static_cast<double>(i * j % n)));
    return matrix;
}

double norm_of_square(const std::vector<complex> &matrix, int64_t n)
{
    const complex one = 1, zero = 0;
    std::vector<complex> square(matrix.size());
    double norm = 0;
    dagblas_request *request = nullptr;
    check(dagblas_zgemm(nullptr, DAGBLAS_COL_MAJOR, DAGBLAS_NO_TRANS, DAGBLAS_NO_TRANS, n, n, n,
                        &one, matrix.data(), n, matrix.data(), n, &zero, square.data(), n,
                        nullptr));
    try {
        check(dagblas_dznrm2(nullptr, n * n, square.data(), 1, &norm, &request));
        const dagblas_status status = as_future(request).get();
        if (status != DAGBLAS_SUCCESS)
            throw std::runtime_error(dagblas_status_string(status));
    } catch (...) {
        dagblas_sync(nullptr); // Borrowed arrays must outlive their calls.
        throw;
    }
    return norm;
}

} // namespace

int main()
{
    try {
        const int64_t n = 144;
        const double norm = norm_of_square(fourier_matrix(n), n);
        std::cout << "the norm is " << norm << ", and should be 12\n";
        return std::abs(norm - 12) < 1e-11 ? 0 : 1;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
