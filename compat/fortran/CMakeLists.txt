if(NOT CMAKE_Fortran_COMPILER_LOADED OR NOT TARGET dagblas)
    return()
endif()

# dagblas_fortran_library(NAME LIBRARY...): the modules of the present folder.
function(dagblas_fortran_library name)
    set(installed_modules ${CMAKE_INSTALL_INCLUDEDIR}/dagblas/fortran)
    set(modules ${CMAKE_CURRENT_BINARY_DIR}/modules)
    file(MAKE_DIRECTORY ${modules})
    file(GLOB sources CONFIGURE_DEPENDS *.f90 generated/*.f90)
    dagblas_library(${name} ${sources})
    set_target_properties(${name} PROPERTIES Fortran_MODULE_DIRECTORY ${modules})
    target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${modules}>
                                                 $<INSTALL_INTERFACE:${installed_modules}>)
    target_compile_options(${name} PRIVATE
                           "$<$<Fortran_COMPILER_ID:GNU>:-std=f2018;-Wall;-Wextra;-frecursive>")
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(DAGBLAS_INSTALL)
        install(DIRECTORY ${modules}/ DESTINATION ${installed_modules})
    endif()
endfunction()

dagblas_fortran_library(dagblas_fortran dagblas)
