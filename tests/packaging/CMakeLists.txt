# The ways in which other projects get the library. A sanitized one is not for them.

if(NOT DAGBLAS_INSTALL OR NOT TARGET dagblas_command OR DAGBLAS_SANITIZE)
    return()
endif()

set(scripts install fetch_content)
if(DPKG_SHLIBDEPS)
    list(APPEND scripts debian_package)
endif()

foreach(script IN LISTS scripts)
    dagblas_add_test(packaging.${script} SETUPS cpu
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh
        ENVIRONMENT SOURCE_DIR=${PROJECT_SOURCE_DIR} BUILD_DIR=${PROJECT_BINARY_DIR}
                    VERSION=${PROJECT_VERSION} CC=${CMAKE_C_COMPILER})
endforeach()
