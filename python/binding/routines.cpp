#include "python/binding/routines.h"

#include <array>
#include <cstring>

#include "python/binding/arrays.h"
#include "python/binding/job.h"
#include "python/binding/routine_table.h"
#include "python/binding/waiting.h"

static dgb_argument convert(char letter, nb::handle value)
{
    dgb_argument argument;
    if (letter == 'p') {
        argument.p = value.is_none() ? nullptr : address_of(value);
    } else if (letter == 'i') {
        argument.i = PyLong_AsLongLong(value.ptr());
    } else if (letter == 's') {
        argument.s = static_cast<float>(PyFloat_AsDouble(value.ptr()));
    } else if (letter == 'd') {
        argument.d = PyFloat_AsDouble(value.ptr());
    } else if (const Py_complex number = PyComplex_AsCComplex(value.ptr()); letter == 'c') {
        argument.c[0] = static_cast<float>(number.real);
        argument.c[1] = static_cast<float>(number.imag);
    } else {
        argument.z[0] = number.real;
        argument.z[1] = number.imag;
    }
    if (PyErr_Occurred())
        throw nb::python_error();
    return argument;
}

static nb::object submit(nb::handle context, nb::handle sources, nb::handle lent,
                         nb::handle written, size_t index, const nb::tuple &values)
{
    std::array<dgb_argument, 24> arguments;
    if (index >= dgb_routine_count || values.size() > arguments.size() ||
        values.size() != std::strlen(dgb_routines[index].arguments))
        throw nb::type_error("no routine has these arguments");
    const dgb_routine &routine = dgb_routines[index];
    for (size_t i = 0; i < values.size(); i++)
        arguments[i] = convert(routine.arguments[i], values[i]);

    prepare_to_submit();
    nb::object job = open_job(context, sources, lent, written);
    submit_job(job_of(job), [&](dagblas_context *ctx, dagblas_request **request) {
        return routine.call(ctx, arguments.data(), request);
    });
    return job;
}

void bind_routines(nb::module_ &module)
{
    nb::dict indices;
    for (size_t i = 0; i < dgb_routine_count; i++)
        indices[dgb_routines[i].name] = i;
    module.attr("ROUTINES") = indices;
    module.def("submit", submit);
}
