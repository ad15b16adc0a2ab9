ttt_add_benchmark(explorer WIDGETS SOURCES bench_explorer.cpp USES ttt_classroom_ui)
