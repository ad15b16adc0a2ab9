ttt_add_tests(checker WIDGETS SOURCES learners.h USES ttt_checker_ui)
add_dependencies(test_checker tictactoe-cli)
