ttt_add_tests(formats CORE USES ttt_core)
