ttt_add_tests(rules CORE USES ttt_core)
