ttt_add_tests(explorer WIDGETS USES ttt_classroom_ui)
add_dependencies(test_explorer tictactoe-cli)
