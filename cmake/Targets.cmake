# What every target of the project has in common.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# A component is a package of its own, with its own file of exported targets.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dagblas)

# A parent project without a build type gets an optimised dagblas all the same. These variables end
# with this folder, and flags that the parent has set come later, so they win.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    foreach(language IN ITEMS C Fortran)
        string(PREPEND CMAKE_${language}_FLAGS "${CMAKE_${language}_FLAGS_RELEASE} ")
    endforeach()
endif()

add_compile_definitions(_GNU_SOURCE CL_TARGET_OPENCL_VERSION=120)
add_compile_options(
    "$<$<COMPILE_LANGUAGE:C>:-Wall;-Wextra;-Wconversion;-Wshadow;-Wstrict-prototypes>")
if(DAGBLAS_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-Werror>)
endif()
if(DAGBLAS_SANITIZE)
    add_compile_options(-fsanitize=${DAGBLAS_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer -g)
    add_link_options(-fsanitize=${DAGBLAS_SANITIZE})
endif()

# dagblas_objects(NAME PATTERN...): one layer's object files. Internal headers are named from the
# project's root, as "common/view.h".
function(dagblas_objects name)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} OBJECT ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
endfunction()

# dagblas_library(NAME): a public shared library, also known as dagblas::NAME. It is installed,
# and finds the others beside itself in any prefix.
function(dagblas_library name)
    add_library(${name} SHARED ${ARGN})
    add_library(dagblas::${name} ALIAS ${name})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                              $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR}
                                             INSTALL_RPATH $ORIGIN)
    if(DAGBLAS_INSTALL)
        install(TARGETS ${name} EXPORT ${CMAKE_INSTALL_DEFAULT_COMPONENT_NAME})
    endif()
endfunction()
