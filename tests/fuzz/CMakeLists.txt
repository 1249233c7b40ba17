# The project's compiler and linter see the targets too.
dagblas_objects(fuzz_targets *.c)
target_link_libraries(fuzz_targets PRIVATE test_support)

# libFuzzer comes with clang, so each target is one clang command, whichever compiler builds the rest.
if(DAGBLAS_SANITIZE)
    return()
endif()
find_program(CLANG clang)
execute_process(COMMAND ${CLANG} --print-runtime-dir OUTPUT_VARIABLE runtimes
                OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
file(GLOB libfuzzer ${runtimes}/libclang_rt.fuzzer*.a)
if(NOT libfuzzer)
    dagblas_leave_out("the fuzzers" "clang and its libFuzzer")
    return()
endif()

file(GLOB headers ${PROJECT_SOURCE_DIR}/common/*.h ${PROJECT_SOURCE_DIR}/kernels/*/*.h)

# The code that a target calls but is not about comes from the ordinary build.
add_library(fuzz_rest STATIC)
target_link_libraries(fuzz_rest PRIVATE dagblas_kernels dagblas_common)

# add_fuzzer(NAME SOURCES file... ARGUMENTS argument...): NAME.c and these files, named from the
# project's root, become bin/fuzz_NAME and a short run with a fixed seed.
function(add_fuzzer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;ARGUMENTS")
    set(program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz_${name})
    set(sources tests/fuzz/${name}.c tests/support/check.c ${arg_SOURCES})
    list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
    add_custom_command(
        OUTPUT ${program}
        COMMAND ${CLANG} -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined
                -fno-sanitize-recover=all -D_GNU_SOURCE -DCL_TARGET_OPENCL_VERSION=120
                -DTEST_FAILURES_ABORT -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/include
                -idirafter ${OpenCL_INCLUDE_DIR} ${sources} $<TARGET_FILE:fuzz_rest>
                ${OpenCL_LIBRARY} -o ${program}
        DEPENDS ${sources} ${headers} fuzz_rest
        VERBATIM)
    add_custom_target(fuzzer_${name} ALL DEPENDS ${program})
    dagblas_add_test(fuzz.${name} COMMAND ${program} -seed=1 -len_control=0 ${arg_ARGUMENTS}
                     SETUPS cpu)
endfunction()

add_fuzzer(overlap SOURCES common/rect.c ARGUMENTS -runs=30000 -max_len=43)
add_fuzzer(cache_file SOURCES kernels/core/disk_cache.c ARGUMENTS -runs=10000 -max_len=256)
add_fuzzer(tuning_file
    SOURCES kernels/tuning/parse.c kernels/tuning/rewrite.c kernels/tuning/rules.c
            common/text.c
    ARGUMENTS -runs=30000 -max_len=600 -seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/tuning_seed.txt)
