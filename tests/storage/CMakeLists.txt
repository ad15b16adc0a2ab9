ttt_add_tests(storage CORE USES ttt_model ttt_text)
