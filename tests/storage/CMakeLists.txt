ttt_add_tests(storage CORE SUITES game_file history USES ttt_model ttt_words)
