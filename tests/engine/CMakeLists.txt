ttt_add_tests(engine CORE SOURCES play.h USES ttt_minimax)
