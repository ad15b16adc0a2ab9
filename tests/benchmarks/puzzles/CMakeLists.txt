ttt_add_benchmark(puzzles PLAIN SOURCES bench_puzzles.cpp USES ttt_core)
