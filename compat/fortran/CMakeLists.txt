if(NOT CMAKE_Fortran_COMPILER_LOADED OR NOT TARGET dagblas)
    return()
endif()

set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules)
set(installed_modules ${CMAKE_INSTALL_INCLUDEDIR}/dagblas/fortran)
file(MAKE_DIRECTORY ${modules})

file(GLOB sources CONFIGURE_DEPENDS *.f90 generated/*.f90)
dagblas_library(dagblas_fortran ${sources})
set_target_properties(dagblas_fortran PROPERTIES Fortran_MODULE_DIRECTORY ${modules})
target_include_directories(dagblas_fortran INTERFACE $<BUILD_INTERFACE:${modules}>
                                                     $<INSTALL_INTERFACE:${installed_modules}>)
target_compile_options(dagblas_fortran PRIVATE
                       "$<$<Fortran_COMPILER_ID:GNU>:-std=f2018;-Wall;-Wextra;-frecursive>")
target_link_libraries(dagblas_fortran PUBLIC dagblas)

if(DAGBLAS_INSTALL)
    install(DIRECTORY ${modules}/ DESTINATION ${installed_modules})
endif()
