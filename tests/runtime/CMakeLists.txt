add_library(runtime_support STATIC support.c)
target_link_libraries(runtime_support PUBLIC test_support dagblas Threads::Threads m)

file(GLOB property_sources CONFIGURE_DEPENDS property/*.c)
dagblas_test_program(test_property SOURCES ${property_sources} LIBRARIES runtime_support)
