ttt_add_benchmark(checker WIDGETS SOURCES bench_checker.cpp USES ttt_classroom_ui)
target_compile_definitions(bench_checker PRIVATE TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
