option(DAGBLAS_COMPARE_ALL_OF_CLBLAST "Compare every routine with CLBlast's, which takes minutes" OFF)

find_file(CLBLAST_HEADER clblast_c.h)
find_library(CLBLAST_LIBRARY clblast)
if(NOT CLBLAST_HEADER OR NOT CLBLAST_LIBRARY)
    dagblas_leave_out("the tests of its stand-in" CLBlast)
    return()
endif()
set(stand_in $<TARGET_FILE:dagblas_clblast>)

dagblas_test_program(test_clblast_relinked SOURCES program.c
                     LIBRARIES dagblas_clblast ${CMAKE_DL_LIBS})
dagblas_add_test(compat.clblast.relinked COMMAND test_clblast_relinked SETUPS opencl)

if(NOT python)
    return()
endif()

dagblas_test_program(test_clblast_preloaded SOURCES program.c
                     LIBRARIES ${CLBLAST_LIBRARY} ${CMAKE_DL_LIBS})
dagblas_add_test(compat.clblast.preloaded COMMAND test_clblast_preloaded SETUPS opencl
                 ENVIRONMENT LD_PRELOAD=${stand_in})

function(add_python_test name script)
    dagblas_add_test(compat.clblast.${name} SETUPS opencl TIMEOUT 1200
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
        ENVIRONMENT STAND_IN=${stand_in} CLBLAST=${CLBLAST_LIBRARY} CLBLAST_HEADER=${CLBLAST_HEADER})
endfunction()

add_python_test(interface interface.py)
add_python_test(housekeeping test_housekeeping.py)
add_python_test(against_dagblas_cl compare.py dagblas_cl .*)

find_path(CLBLAST_TESTS clblast_test_xgemm PATH_SUFFIXES bin PATHS /usr)
if(NOT CLBLAST_TESTS)
    dagblas_leave_out("CLBlast's own tests of its stand-in" clblast-tests)
elseif(DAGBLAS_BUILD_COMMAND)
    # Those whose C++ prototypes differ in kind.
    set(routines amax dotc axpybatched hpr gemm herk her2k had)
    if(DAGBLAS_COMPARE_ALL_OF_CLBLAST)
        file(GLOB routines RELATIVE ${CLBLAST_TESTS} ${CLBLAST_TESTS}/clblast_test_x*)
        list(TRANSFORM routines REPLACE clblast_test_x "")
    endif()
    dagblas_add_test(compat.clblast.debian_tests SETUPS opencl TIMEOUT 1200
        COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/debian_tests.py ${CLBLAST_TESTS} ${routines}
        ENVIRONMENT COMMAND_PATH=$<TARGET_FILE:dagblas_command> OPENBLAS_NUM_THREADS=1)
endif()

if(DAGBLAS_COMPARE_ALL_OF_CLBLAST)
    add_python_test(against_clblast compare.py CLBlast .*)
else()
    # One routine for each way in which arguments are converted, or a convention could differ.
    add_python_test(against_clblast compare.py CLBlast
        Zdotc Scnrm2 Dzsum iSamax iDmin Cgbmv Zhpr2 Stbmv Zgemm Cherk Csyrk Shad Comatcopy Sim2col
        Dcol2im Sconvgemm ZaxpyBatched SgemmStridedBatched)
endif()
