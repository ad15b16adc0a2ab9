ttt_add_tests(explorer WIDGETS USES ttt_explorer)
