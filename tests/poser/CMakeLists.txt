# Not a group of tests, but an OpenCL layer for those that link it.
add_library(poser SHARED poser.c)
target_link_libraries(poser PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(poser PUBLIC ${PROJECT_SOURCE_DIR} ${OpenCL_INCLUDE_DIRS})
set_target_properties(poser PROPERTIES C_VISIBILITY_PRESET default)
