# Each folder here is another interface to the public headers, as a library of its own.

file(GLOB interfaces CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(interface IN LISTS interfaces)
    get_filename_component(folder ${interface} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
