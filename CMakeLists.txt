cmake_minimum_required(VERSION 3.18)
project(dagblas VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Asynchronous task-graph BLAS for every GPU and the CPU of a node")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(DAGBLAS_BUILD_TESTS "Build the tests and the examples" ${is_top_level})
option(DAGBLAS_BUILD_COMMAND "Build the dagblas command, which needs libffi" ${is_top_level})
option(DAGBLAS_WERROR "Treat compiler warnings as errors" OFF)
if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(OpenCL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_search_module(STARPU REQUIRED IMPORTED_TARGET starpu-1.4 starpu-1.3)
pkg_check_modules(HWLOC REQUIRED IMPORTED_TARGET hwloc>=2.0)

add_subdirectory(common)
add_subdirectory(kernels)
add_subdirectory(codelets)
add_subdirectory(runtime)
if(DAGBLAS_BUILD_COMMAND AND TARGET dagblas)
    add_subdirectory(tools/dagblas)
endif()

if(DAGBLAS_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(examples)
endif()
