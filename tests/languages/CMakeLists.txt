# The library from C++ and Fortran, where there are compilers for them.

if(CMAKE_CXX_COMPILER_LOADED)
    add_executable(example_cpp ${PROJECT_SOURCE_DIR}/examples/cpp/futures.cpp)
    target_compile_features(example_cpp PRIVATE cxx_std_17)
    target_compile_options(example_cpp PRIVATE -Wall -Wextra -Wpedantic -Wconversion)
    target_link_libraries(example_cpp PRIVATE dagblas Threads::Threads)
    dagblas_add_test(languages.cpp_example COMMAND example_cpp SETUPS cpu)
endif()

if(NOT TARGET dagblas_fortran)
    return()
endif()

add_executable(example_fortran ${PROJECT_SOURCE_DIR}/examples/fortran/block_update.f90)
target_link_libraries(example_fortran PRIVATE dagblas_fortran)
dagblas_add_test(languages.fortran_example COMMAND example_fortran SETUPS cpu)

add_executable(test_fortran_bindings bindings.f90)
target_link_libraries(test_fortran_bindings PRIVATE dagblas_fortran)
dagblas_add_test(languages.fortran_bindings COMMAND test_fortran_bindings SETUPS cpu)

if(CMAKE_Fortran_COMPILER_ID STREQUAL GNU)
    # lending(NAME ACTUAL [ERROR]): passing ACTUAL as an array compiles, or gives that error.
    function(lending name actual)
        add_test(NAME languages.fortran_${name}
                 COMMAND ${CMAKE_Fortran_COMPILER} -fsyntax-only "-DACTUAL=${actual}"
                         -I$<TARGET_PROPERTY:dagblas_fortran,Fortran_MODULE_DIRECTORY>
                         ${CMAKE_CURRENT_SOURCE_DIR}/lending.F90)
        set_tests_properties(languages.fortran_${name} PROPERTIES ENVIRONMENT LC_ALL=C)
        if(ARGN)
            set_tests_properties(languages.fortran_${name} PROPERTIES
                                 PASS_REGULAR_EXPRESSION "Error: ${ARGN}")
        endif()
    endfunction()
    set(refused "There is no specific function for the generic 'dagblas_dnrm2'")
    lending(lends_an_element "lendable(3)")
    lending(refuses_a_section "lendable(1:8:2)" ${refused})
    lending(refuses_a_vector_subscript "lendable([1,3])" ${refused})
    lending(refuses_an_expression "(lendable(3))" ${refused})
    lending(refuses_a_non_target "plain(3)" ${refused})
else()
    dagblas_leave_out("the tests of what must not compile" gfortran)
endif()
