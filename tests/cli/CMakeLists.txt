add_executable(simple_brain simple_brain.cpp)
ttt_configure(simple_brain PLAIN)
set_target_properties(simple_brain PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

ttt_add_tests(cli CORE USES ttt_core)
add_dependencies(test_cli tictactoe tictactoe-cli simple_brain unruly_player)
