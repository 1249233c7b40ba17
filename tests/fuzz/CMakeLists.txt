# libFuzzer comes with clang, so each target is one clang command, whichever compiler builds the rest.
find_program(CLANG clang)
if(NOT CLANG OR DAGBLAS_SANITIZE)
    return()
endif()
execute_process(COMMAND ${CLANG} --print-runtime-dir OUTPUT_VARIABLE runtimes
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB libfuzzer ${runtimes}/libclang_rt.fuzzer*.a)
if(NOT libfuzzer)
    return()
endif()

file(GLOB headers ${PROJECT_SOURCE_DIR}/common/*.h ${PROJECT_SOURCE_DIR}/kernels/*/*.h)

# add_fuzzer(NAME RUNS count SOURCES file... [ARGUMENTS argument...]): NAME.c, and the files from
# the project's root, become bin/fuzz_NAME and a short run with a fixed seed.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "RUNS" "SOURCES;ARGUMENTS")
    set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz_${name})
    set(sources tests/fuzz/${name}.c tests/support/check.c ${arg_SOURCES})
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
    add_custom_command(
        OUTPUT ${program}
        COMMAND ${CLANG} -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined
                -fno-sanitize-recover=all -D_GNU_SOURCE -DCL_TARGET_OPENCL_VERSION=120
                -DTEST_FAILURES_ABORT -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include
                -idirafter ${OpenCL_INCLUDE_DIR} ${sources} -o ${program}
        DEPENDS ${sources} ${headers}
        VERBATIM)
    add_custom_target(fuzzer_${name} ALL DEPENDS ${program})
    dagblas_add_test(fuzz.${name} SETUPS cpu
                     COMMAND ${program} -seed=1 -runs=${arg_RUNS} ${arg_ARGUMENTS})
endfunction()

add_fuzzer(overlap RUNS 30000 SOURCES common/rect.c common/type.c ARGUMENTS -max_len=80 -len_control=0)
add_fuzzer(cache_file RUNS 10000 SOURCES kernels/core/disk_cache.c ARGUMENTS -max_len=256 -len_control=0)
