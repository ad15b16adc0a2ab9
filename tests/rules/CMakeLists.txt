ttt_add_tests(rules CORE SUITES notation position USES ttt_rules)
