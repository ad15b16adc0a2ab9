ttt_add_tests(checker WIDGETS SOURCES learners.h open_checker.h terminal.h whole_game.h USES ttt_checker_ui)
add_dependencies(test_checker tictactoe-cli)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux") # or moc would leave out the tests under Q_OS_LINUX
    set_target_properties(test_checker PROPERTIES AUTOMOC_MOC_OPTIONS -DQ_OS_LINUX)
endif()
