# A gateway's version changes with each header that crosses it, and with no other.

function(find_version gateway result)
    execute_process(COMMAND ${CMAKE_COMMAND} -DROOT=${COPY} -DHEADER=${gateway} -DSYMBOL=version
                            -DOUTPUT=${COPY}/version.c -P ${ROOT}/cmake/GatewayVersion.cmake
                    RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "${gateway} could not be hashed")
    endif()
    file(READ ${COPY}/version.c text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(expect gateway expected)
    foreach(header IN LISTS ARGN)
        find_version(${gateway} before)
        file(READ ${COPY}/${header} text)
        file(WRITE ${COPY}/${header} "${text}struct added { int member; };\n")
        find_version(${gateway} after)
        string(COMPARE NOTEQUAL "${before}" "${after}" has_changed)
        if(NOT has_changed EQUAL expected)
            message(FATAL_ERROR "A change of ${header} took ${gateway} from ${before} to ${after}")
        endif()
    endforeach()
endfunction()

file(REMOVE_RECURSE ${COPY})
file(COPY ${ROOT}/include ${ROOT}/common ${ROOT}/kernels ${ROOT}/codelets ${ROOT}/runtime
     DESTINATION ${COPY} FILES_MATCHING PATTERN *.h)
set(changes 1)
set(stays 0)
expect(kernels/gateway.h ${changes}
       kernels/gateway.h common/opcodes.h common/view.h include/dagblas/status.h)
expect(kernels/gateway.h ${stays} kernels/gemm/plan.h runtime/api/gateway.h)
expect(runtime/api/gateway.h ${changes} runtime/graph/node.h codelets/task.h common/opcodes.h)
file(REMOVE_RECURSE ${COPY})
