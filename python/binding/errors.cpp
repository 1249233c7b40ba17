#include "python/binding/errors.h"

#include <cstring>

static nb::handle general_error, linear_algebra_error;

static nb::handle class_for(dagblas_status status)
{
    switch (status) {
    case DAGBLAS_NOT_POSITIVE_DEFINITE:
    case DAGBLAS_SINGULAR:
        return linear_algebra_error;
    case DAGBLAS_OUT_OF_HOST_MEMORY:
    case DAGBLAS_OUT_OF_DEVICE_MEMORY:
        return PyExc_MemoryError;
    case DAGBLAS_WOULD_BLOCK:
        return general_error;
    default:
        return status >= DAGBLAS_NULL_ARGUMENT ? nb::handle(PyExc_ValueError) : general_error;
    }
}

nb::object exception_for(dagblas_status status, const char *message)
{
    const auto length = static_cast<Py_ssize_t>(std::strlen(message));
    return class_for(status)(nb::steal(PyUnicode_DecodeUTF8(message, length, "replace")));
}

void fail(dagblas_status status, const char *message)
{
    const nb::object error = exception_for(status, message);
    PyErr_SetObject(error.type().ptr(), error.ptr());
    throw nb::python_error();
}

void bind_errors(nb::module_ &module)
{
    general_error = PyErr_NewExceptionWithDoc(
        "dagblas.Error", "A failure of the runtime, of a device or of their set-up.",
        PyExc_RuntimeError, nullptr);
    module.attr("Error") = general_error;
    nb::object numpy_error = nb::module_::import_("numpy.linalg").attr("LinAlgError");
    linear_algebra_error = numpy_error.release();
}
