# The dagblas command. It calls only the libraries' public functions.

pkg_check_modules(FFI REQUIRED IMPORTED_TARGET libffi)

# All but main, for the tests too.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
add_library(dagblas_subcommands STATIC ${sources})
target_include_directories(dagblas_subcommands PUBLIC . ${PROJECT_SOURCE_DIR})
target_link_libraries(dagblas_subcommands PUBLIC
    dagblas dagblas_cl PkgConfig::HWLOC PkgConfig::FFI Threads::Threads ${CMAKE_DL_LIBS} m)

# `dagblas run` knows the libraries by their file names.
target_compile_definitions(dagblas_subcommands PRIVATE DGB_SOVERSION="${PROJECT_VERSION_MAJOR}")

# Only `bench --pattern after-openmp` needs it.
find_package(OpenMP 4.5 COMPONENTS C QUIET)
target_link_libraries(dagblas_subcommands PRIVATE $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

add_executable(dagblas_command main.c)
target_link_libraries(dagblas_command PRIVATE dagblas_subcommands)
set_target_properties(dagblas_command PROPERTIES OUTPUT_NAME dagblas)
add_dependencies(dagblas_command dagblas_blas_front dagblas_clblast_front dagblas_clblas)

if(DAGBLAS_INSTALL)
    file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(dagblas_command PROPERTIES INSTALL_RPATH $ORIGIN/${to_libraries})
    install(TARGETS dagblas_command)
    configure_file(dagblas.1.in dagblas.1 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/dagblas.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
