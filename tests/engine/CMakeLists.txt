ttt_add_tests(engine CORE SUITES draw_proofs exact large_boards levels limits pinned SOURCES play.h USES ttt_engine)
