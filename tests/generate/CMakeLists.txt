# The committed output of tools/generate is current, and the libraries match their headers.

if(NOT python)
    return()
endif()

add_test(NAME generate.current COMMAND ${python} ${PROJECT_SOURCE_DIR}/tools/generate --check)
add_test(NAME generate.detects_drift
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/drift.py ${PROJECT_SOURCE_DIR}/tools/generate)
add_test(NAME generate.statuses
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/statuses.py ${PROJECT_SOURCE_DIR})

set(more_of_dagblas ${PROJECT_SOURCE_DIR}/include/dagblas/device_tasks.h)
foreach(library IN ITEMS dagblas dagblas_cl)
    add_test(NAME generate.exports_of_${library}
             COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/exports.py ${CMAKE_NM}
                     $<TARGET_FILE:${library}> ${PROJECT_SOURCE_DIR}/include/${library}.h
                     ${more_of_${library}})
endforeach()
