# The headers, and the files by which other projects find the libraries. None holds the prefix, so
# an installation can be moved.

install(DIRECTORY include/ TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN dagblas_mpi.h EXCLUDE)
install(FILES README.md TYPE DOC OPTIONAL)
install(DIRECTORY docs/ TYPE DOC)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/dagblas)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(dagblasConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT dagblas NAMESPACE dagblas:: FILE dagblasTargets.cmake DESTINATION ${package_dir})
install(FILES cmake/dagblasConfig.cmake ${PROJECT_BINARY_DIR}/dagblasConfigVersion.cmake
        DESTINATION ${package_dir})

# A last argument is the folder of the headers, below the usual one.
function(install_pkg_config name description libraries)
    set(header_folder "${ARGN}")
    file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/library.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install_pkg_config(dagblas "${PROJECT_DESCRIPTION}" "-ldagblas -ldagblas_cl")
install_pkg_config(dagblas_cl "BLAS on a program's own OpenCL queues and buffers"
                   "-ldagblas_cl -lOpenCL")
install_pkg_config(dagblas_blas "The Fortran BLAS and CBLAS on dagblas" "-ldagblas_blas")
install_pkg_config(dagblas_clblast "CLBlast's API on dagblas" "-ldagblas_clblast -lOpenCL")
install_pkg_config(dagblas_clblas "clBLAS's API on dagblas" "-ldagblas_clblas -lOpenCL"
                   /dagblas/clblas)

if(TARGET dagblas_mpi)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mpi)
    install(FILES include/dagblas_mpi.h TYPE INCLUDE)
    install(EXPORT mpi NAMESPACE dagblas:: FILE dagblasMpiTargets.cmake DESTINATION ${package_dir})
    install_pkg_config(dagblas_mpi "dagblas across MPI ranks; compile with mpicc"
                       "-ldagblas_mpi -ldagblas -ldagblas_cl")
endif()
if(TARGET dagblas_scalapack)
    install_pkg_config(dagblas_scalapack "ScaLAPACK's level 3 and Cholesky on dagblas"
                       "-ldagblas_scalapack")
endif()
