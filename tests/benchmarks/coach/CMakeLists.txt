ttt_add_benchmark(coach CORE SOURCES bench_coach.cpp USES ttt_core)
