ttt_add_tests(checker WIDGETS SOURCES learners.h open_checker.h terminal.h whole_game.h USES ttt_checker_ui)
add_dependencies(test_checker tictactoe-cli)
