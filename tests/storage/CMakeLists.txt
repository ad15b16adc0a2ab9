ttt_add_tests(storage CORE USES ttt_core)
