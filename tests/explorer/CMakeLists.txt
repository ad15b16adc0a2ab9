ttt_add_tests(explorer WIDGETS USES ttt_explorer)
add_dependencies(test_explorer tictactoe-cli)
