ttt_add_tests(explorer WIDGETS SUITES search trace window USES ttt_explorer)
