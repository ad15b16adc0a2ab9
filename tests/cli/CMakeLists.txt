ttt_add_tests(cli CORE SUITES commands)
add_dependencies(test_cli tictactoe tictactoe-cli)
