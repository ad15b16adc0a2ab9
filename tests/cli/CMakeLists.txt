ttt_add_tests(cli CORE)
add_dependencies(test_cli tictactoe tictactoe-cli unruly_player)
