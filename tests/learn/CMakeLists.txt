ttt_add_tests(learn CORE SUITES explain practice review USES ttt_words)
