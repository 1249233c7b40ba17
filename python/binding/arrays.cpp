#include "python/binding/arrays.h"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>

#include <vector>

#include "python/binding/errors.h"

static PyArrayObject *as_array(nb::handle object)
{
    if (!PyArray_Check(object.ptr()))
        throw nb::type_error("expected a NumPy array");
    return reinterpret_cast<PyArrayObject *>(object.ptr());
}

Span span_of(nb::handle object)
{
    PyArrayObject *array = as_array(object);
    Span span = {PyArray_BYTES(array), PyArray_BYTES(array) + PyArray_ITEMSIZE(array)};
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        if (PyArray_DIM(array, axis) == 0)
            return {PyArray_BYTES(array), PyArray_BYTES(array)};
        const npy_intp reach = (PyArray_DIM(array, axis) - 1) * PyArray_STRIDE(array, axis);
        (reach < 0 ? span.start : span.end) += reach;
    }
    return span;
}

void *address_of(nb::handle object)
{
    PyArrayObject *array = as_array(object);
    return PyArray_NDIM(array) == 1 ? const_cast<char *>(span_of(object).start)
                                    : PyArray_DATA(array);
}

/* In elements; 0 if the library cannot step along the axis. */
static int64_t step_along(PyArrayObject *array, int axis)
{
    const npy_intp stride = PyArray_STRIDE(array, axis), size = PyArray_ITEMSIZE(array);
    return PyArray_ISALIGNED(array) && size > 0 && stride % size == 0 ? stride / size : 0;
}

static int64_t increment(nb::handle object)
{
    PyArrayObject *array = as_array(object);
    const int last = PyArray_NDIM(array) - 1;
    return last < 0 || PyArray_DIM(array, last) <= 1 ? PyArray_ISALIGNED(array)
                                                     : step_along(array, last);
}

static int64_t leading_dimension(nb::handle object, int layout)
{
    PyArrayObject *array = as_array(object);
    const int last = PyArray_NDIM(array) - 1;
    if (last < 1 || !PyArray_ISALIGNED(array))
        return 0;
    const int inner = layout == DAGBLAS_ROW_MAJOR ? last : last - 1, outer = 2 * last - 1 - inner;
    const int64_t length = PyArray_DIM(array, inner), count = PyArray_DIM(array, outer);
    if (length == 0 || count == 0)
        return std::max<int64_t>(length, 1);
    for (int axis = 0; axis < last - 1; axis++)
        if (PyArray_DIM(array, axis) > 1 && PyArray_STRIDE(array, axis) && !step_along(array, axis))
            return 0;
    if (length > 1 && step_along(array, inner) != 1)
        return 0;
    const int64_t step = count == 1 ? length : step_along(array, outer);
    return step >= length ? step : 0;
}

static nb::tuple product_form(nb::handle a, nb::handle b, nb::handle c)
{
    const bool is_by_rows = leading_dimension(c, DAGBLAS_ROW_MAJOR) != 0;
    const int layout = is_by_rows ? DAGBLAS_ROW_MAJOR : DAGBLAS_COL_MAJOR;
    const int other = is_by_rows ? DAGBLAS_COL_MAJOR : DAGBLAS_ROW_MAJOR;
    const int64_t lda = leading_dimension(a, layout), ldb = leading_dimension(b, layout);
    return nb::make_tuple(layout, int{lda ? DAGBLAS_NO_TRANS : DAGBLAS_TRANS},
                          int{ldb ? DAGBLAS_NO_TRANS : DAGBLAS_TRANS},
                          lda ? lda : leading_dimension(a, other),
                          ldb ? ldb : leading_dimension(b, other), leading_dimension(c, layout));
}

static int layout_of(nb::handle array)
{
    for (const int layout : {DAGBLAS_ROW_MAJOR, DAGBLAS_COL_MAJOR})
        if (leading_dimension(array, layout))
            return layout;
    return 0;
}

static dagblas_type type_of(PyArrayObject *array)
{
    switch (PyArray_ISNOTSWAPPED(array) ? PyArray_TYPE(array) : NPY_VOID) {
    case NPY_HALF:
        return DAGBLAS_HALF;
    case NPY_FLOAT:
        return DAGBLAS_FLOAT;
    case NPY_DOUBLE:
        return DAGBLAS_DOUBLE;
    case NPY_CFLOAT:
        return DAGBLAS_COMPLEX_FLOAT;
    case NPY_CDOUBLE:
        return DAGBLAS_COMPLEX_DOUBLE;
    case NPY_INT64:
        return DAGBLAS_INT64;
    default:
        return DAGBLAS_BYTE;
    }
}

dagblas_region region_of(nb::handle object)
{
    PyArrayObject *array = as_array(object);
    const dagblas_type type = type_of(array);
    const int dimensions = type == DAGBLAS_BYTE ? -1 : PyArray_NDIM(array);
    if ((dimensions == 0 || dimensions == 1) && increment(object))
        return dagblas_vector(type, count_elements(object), address_of(object), increment(object));
    for (const dagblas_layout layout : {DAGBLAS_COL_MAJOR, DAGBLAS_ROW_MAJOR})
        if (const int64_t ld = dimensions == 2 ? leading_dimension(object, layout) : 0)
            return dagblas_matrix(type, layout, PyArray_DIM(array, 0), PyArray_DIM(array, 1),
                                  PyArray_DATA(array), ld);
    const Span span = span_of(object);
    return dagblas_vector(DAGBLAS_BYTE, span.end - span.start, span.start, 1);
}

bool is_writable(nb::handle array)
{
    return PyArray_ISWRITEABLE(as_array(array));
}

/* Python's setter would refuse a view whose base is still on loan, and an array on foreign memory.
 */
void set_writable(nb::handle array, bool is_writable)
{
    if (is_writable)
        PyArray_ENABLEFLAGS(as_array(array), NPY_ARRAY_WRITEABLE);
    else
        PyArray_CLEARFLAGS(as_array(array), NPY_ARRAY_WRITEABLE);
}

Py_ssize_t count_nonzero(nb::handle array)
{
    return PyArray_CountNonzero(as_array(array));
}

Py_ssize_t count_elements(nb::handle array)
{
    return PyArray_SIZE(as_array(array));
}

nb::handle parent_of(nb::handle array)
{
    PyObject *base = PyArray_BASE(as_array(array));
    if (base && PyMemoryView_Check(base))
        base = PyMemoryView_GET_BASE(base);
    return base && PyArray_Check(base) ? base : nullptr;
}

nb::handle owner_of(nb::handle array)
{
    while (const nb::handle parent = parent_of(array))
        array = parent;
    return array;
}

static nb::object geometry(const nb::tuple &operands)
{
    std::vector<npy_intp> numbers;
    numbers.reserve(7 * operands.size());
    for (const nb::handle operand : operands) {
        if (operand.is_none()) {
            numbers.push_back(-1);
            continue;
        }
        if (!PyArray_CheckExact(operand.ptr()))
            return nb::none();
        PyArrayObject *array = as_array(operand);
        numbers.push_back(PyArray_NDIM(array));
        numbers.push_back(PyArray_TYPE(array));
        numbers.push_back(2 * PyArray_ISNOTSWAPPED(array) + PyArray_ISALIGNED(array));
        for (const npy_intp *each : {PyArray_DIMS(array), PyArray_STRIDES(array)})
            numbers.insert(numbers.end(), each, each + PyArray_NDIM(array));
    }
    return nb::bytes(numbers.data(), numbers.size() * sizeof(npy_intp));
}

static nb::object checked(PyObject *made)
{
    if (!made)
        throw nb::python_error();
    return nb::steal(made);
}

static nb::object writable_view(nb::handle array)
{
    nb::object view = checked(PyArray_View(as_array(array), nullptr, nullptr));
    set_writable(view, true);
    return view;
}

static nb::object pinned_bytes(npy_intp count)
{
    void *memory = nullptr;
    dagblas_status status = DAGBLAS_SUCCESS;
    int workers = 0; /* dagblas_malloc has no status to say that the runtime cannot start */
    without_gil([&] { status = dagblas_worker_count(&workers); });
    check(status);
    without_gil(
        [&] { memory = dagblas_malloc(static_cast<size_t>(std::max<npy_intp>(count, 1))); });
    check(memory ? DAGBLAS_SUCCESS : DAGBLAS_OUT_OF_HOST_MEMORY);
    nb::capsule owner(memory, [](void *block) noexcept { dagblas_free(block); });
    nb::object array = checked(PyArray_SimpleNewFromData(1, &count, NPY_UINT8, memory));
    PyArray_SetBaseObject(as_array(array), owner.release().ptr());
    return array;
}

void bind_arrays(nb::module_ &module)
{
    if (_import_array() < 0)
        throw nb::python_error();
    module.attr("ROW_MAJOR") = static_cast<int>(DAGBLAS_ROW_MAJOR);
    module.attr("COL_MAJOR") = static_cast<int>(DAGBLAS_COL_MAJOR);
    module.def("address",
               [](nb::handle array) { return reinterpret_cast<uintptr_t>(address_of(array)); });
    module.def("geometry", geometry);
    module.def("layout_of", layout_of);
    module.def("product_form", product_form);
    module.def("spans_overlap",
               [](nb::handle a, nb::handle b) { return span_of(a).overlaps(span_of(b)); });
    module.def("increment", increment);
    module.def("leading_dimension", leading_dimension);
    module.def("owner", [](nb::handle array) { return nb::borrow(owner_of(array)); });
    module.def("writable_view", writable_view);
    module.def("pinned_bytes", pinned_bytes);
}
