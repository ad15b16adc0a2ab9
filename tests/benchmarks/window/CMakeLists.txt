add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
ttt_configure(empty_window WIDGETS)
set_target_properties(empty_window PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)

ttt_add_benchmark(window WIDGETS SOURCES bench_window.cpp USES ttt_ui)
add_dependencies(bench_window empty_window tictactoe)
