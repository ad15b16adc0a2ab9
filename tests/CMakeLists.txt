find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(benchmarks)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
                             -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt benchmarks/*/CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
