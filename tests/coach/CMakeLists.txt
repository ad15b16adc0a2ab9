ttt_add_tests(coach CORE USES ttt_core)
