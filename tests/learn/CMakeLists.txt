ttt_add_tests(learn CORE USES ttt_text)
