ttt_add_benchmark(solve PLAIN SOURCES solve.cpp USES ttt_engine)
ttt_add_benchmark(play PLAIN SOURCES play.cpp plain_player.cpp plain_player.h USES ttt_engine)
ttt_add_benchmark(kinds PLAIN SOURCES kinds.cpp USES ttt_engine)
