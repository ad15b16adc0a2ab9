ttt_add_tests(checker WIDGETS SOURCES learners.h open_checker.h terminal.h whole_game.h USES ttt_classroom_ui)
add_dependencies(test_checker tictactoe-cli)
