ttt_add_benchmark(solve PLAIN SOURCES solve.cpp report.h USES ttt_engine)
ttt_add_benchmark(play PLAIN SOURCES play.cpp plain_player.cpp plain_player.h report.h USES ttt_engine)
