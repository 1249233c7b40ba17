# The targets `package` (a .deb for each component) and `package_source` (a .tar.gz).

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dagblas developers")
set(CPACK_PACKAGE_DESCRIPTION
    "A program passes its own arrays, as it would to CBLAS, and gets a request back
at once. The work runs as tasks on every OpenCL GPU and on the CPU. This package
has the libraries, their headers and the dagblas command.")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: the BLAS, which is loaded at run time, and the OpenCL headers.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libopenblas0 | libblas3, ocl-icd-opencl-dev | opencl-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")

# libdagblas_mpi is packaged apart, so that the rest can be installed without MPI.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_DAGBLAS_PACKAGE_NAME dagblas)
set(CPACK_DEBIAN_MPI_DESCRIPTION "Level 3 and Cholesky across MPI ranks, and a ScaLAPACK drop-in.")
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "dagblas (= ${PROJECT_VERSION}), libopenmpi-dev")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME dagblas-${PROJECT_VERSION})
foreach(tree SOURCE BINARY)
    string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" ${tree}_pattern "${PROJECT_${tree}_DIR}")
endforeach()
# Hidden files stay out, but for those that the linters and CI read.
set(CPACK_SOURCE_IGNORE_FILES
    "^${BINARY_pattern}/" "^${SOURCE_pattern}/(build[^/]*|dist)(/|$)" "/__pycache__(/|$)"
    "^${SOURCE_pattern}/\\.([^cgs]|cache|git(/|$)|g[^i])")

include(CPack)
