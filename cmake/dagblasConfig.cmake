# find_package(dagblas) gives the targets dagblas::dagblas and dagblas::dagblas_cl.

include(CMakeFindDependencyMacro)
find_dependency(OpenCL)
include("${CMAKE_CURRENT_LIST_DIR}/dagblasTargets.cmake")
