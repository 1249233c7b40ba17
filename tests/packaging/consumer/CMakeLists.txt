# An outside project that uses both libraries.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C)

if(DAGBLAS_URL)
    include(FetchContent)
    FetchContent_Declare(dagblas GIT_REPOSITORY ${DAGBLAS_URL} GIT_TAG main)
    FetchContent_MakeAvailable(dagblas)
else()
    find_package(dagblas 0.1 REQUIRED)
endif()

add_executable(host host.c)
target_link_libraries(host PRIVATE dagblas::dagblas)

add_executable(device device.c)
target_link_libraries(device PRIVATE dagblas::dagblas_cl)
