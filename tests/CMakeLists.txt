find_package(Qt6 REQUIRED COMPONENTS Test)
add_custom_target(benchmarks)

add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(explorer)
add_subdirectory(benchmarks)
