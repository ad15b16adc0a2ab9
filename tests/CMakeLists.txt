find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(benchmarks)
include_directories(${PROJECT_SOURCE_DIR}) # for "tests/support/..."

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt benchmarks/*/CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
