# The version of a gateway (common/gateway.h) is a hash of its header, and of all the project's
# headers that it includes, directly or not. This file is both a module and the script that it runs.

# dagblas_gateway_version(TARGET HEADER SYMBOL [SALT]): gives the target the string SYMBOL. HEADER is
# named from the project's root. SALT stands for what else shapes the structures.
function(dagblas_gateway_version target header symbol)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/include/*.h ${PROJECT_SOURCE_DIR}/common/*.h
         ${PROJECT_SOURCE_DIR}/kernels/*.h ${PROJECT_SOURCE_DIR}/codelets/*.h
         ${PROJECT_SOURCE_DIR}/runtime/*.h)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
    add_custom_command(
        OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DHEADER=${header} -DSYMBOL=${symbol}
                -DSALT=${ARGN} -DOUTPUT=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${headers} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Hashing ${header}"
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
    return()
endif()
cmake_minimum_required(VERSION 3.18)

set(hashes "${SALT}")
set(seen "")
set(pending ${ROOT}/${HEADER})
while(pending)
    list(POP_FRONT pending header)
    if(header IN_LIST seen)
        continue()
    endif()
    list(APPEND seen ${header})
    file(SHA256 ${header} hash)
    string(APPEND hashes ${hash})
    get_filename_component(folder ${header} DIRECTORY)
    file(STRINGS ${header} names REGEX "^#include \"")
    list(TRANSFORM names REPLACE "^#include \"([^\"]*)\".*" "\\1")
    foreach(name IN LISTS names)
        foreach(place IN ITEMS ${folder} ${ROOT} ${ROOT}/include)
            if(EXISTS ${place}/${name})
                list(APPEND pending ${place}/${name})
                break()
            endif()
        endforeach()
    endforeach()
endwhile()

string(SHA256 version "${hashes}")
string(SUBSTRING ${version} 0 16 version)
# This leaves an unchanged file alone, so that nothing is linked again.
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "const char ${SYMBOL}[] = \"${version}\";\n")
