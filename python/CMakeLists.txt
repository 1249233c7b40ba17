# The package's extension. pip builds it for the Python that runs pip. In a build with tests it lies
# in python/dagblas of the build tree, among links to the sources, for the Python of venv/ there.

if(NOT Python_EXECUTABLE AND EXISTS ${PROJECT_BINARY_DIR}/venv/bin/python)
    set(Python_EXECUTABLE ${PROJECT_BINARY_DIR}/venv/bin/python)
endif()
find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
if(Python_FOUND AND CMAKE_CXX_COMPILER)
    execute_process(
        COMMAND ${Python_EXECUTABLE} -c
                "import nanobind, numpy; print(nanobind.cmake_dir(), numpy.get_include(), sep=';')"
        OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT folders)
    set(needs "a C++ compiler and Python 3.10 with its headers, nanobind and NumPy")
    if(SKBUILD)
        message(FATAL_ERROR "The Python package needs ${needs}")
    endif()
    dagblas_leave_out("the Python package" "${needs}")
    return()
endif()
list(POP_FRONT folders nanobind_DIR numpy_headers)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(dagblas_python NOMINSIZE NB_SUPPRESS_WARNINGS ${sources}
                    binding/generated/routine_table.c)
target_include_directories(dagblas_python PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(dagblas_python SYSTEM PRIVATE ${numpy_headers})
target_compile_options(dagblas_python PRIVATE -Wall -Wextra -Wconversion -Wshadow
                                              $<$<BOOL:${DAGBLAS_WERROR}>:-Werror>)
target_link_libraries(dagblas_python PRIVATE dagblas)
# As one unit, since nanobind's headers take longer to compile than any of our files.
set_target_properties(dagblas_python PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/dagblas
    INSTALL_RPATH $ORIGIN UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    CXX_STANDARD 17 CXX_EXTENSIONS OFF
    PYTHON ${Python_EXECUTABLE})
set_source_files_properties(binding/generated/routine_table.c PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)

if(SKBUILD)
    # A wheel holds no links, so each library is one file under the name by which it is loaded.
    foreach(library IN ITEMS dagblas dagblas_cl)
        set_target_properties(${library} PROPERTIES VERSION ${PROJECT_VERSION_MAJOR})
    endforeach()
    install(TARGETS dagblas_python dagblas dagblas_cl LIBRARY DESTINATION dagblas NAMELINK_SKIP)
    # libdagblas looks for a BLAS beside itself first.
    if(DAGBLAS_WHEEL_BLAS)
        get_filename_component(blas ${DAGBLAS_WHEEL_BLAS} REALPATH)
        install(PROGRAMS ${blas} DESTINATION dagblas RENAME libopenblas.so.0)
    endif()
else()
    add_library(python_from_c MODULE measure/from_c.c)
    target_link_libraries(python_from_c PRIVATE dagblas)

    file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} dagblas/*)
    list(FILTER entries EXCLUDE REGEX __pycache__)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/dagblas)
    foreach(entry IN LISTS entries)
        file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${entry} ${CMAKE_CURRENT_BINARY_DIR}/${entry}
             SYMBOLIC)
    endforeach()
endif()
