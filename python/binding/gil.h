#ifndef DGB_PYTHON_BINDING_GIL_H
#define DGB_PYTHON_BINDING_GIL_H

#include <nanobind/nanobind.h>
#include <unistd.h>

namespace nb = nanobind;

/* Runs work, which must not throw, without the GIL. Python ends a daemon thread that asks for the
 * GIL after its own end, and unwinding that through nanobind would abort. So the thread stops here.
 */
template <typename Work> void without_gil(Work work)
{
    PyThreadState *state = PyEval_SaveThread();
    work();
    try {
        PyEval_RestoreThread(state);
    } catch (...) {
        for (;;)
            pause();
    }
}

#endif
