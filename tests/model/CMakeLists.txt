add_executable(endless_player endless_player.cpp)
ttt_configure(endless_player CORE)
target_link_libraries(endless_player PRIVATE ttt_core)
set_target_properties(endless_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_executable(unruly_player unruly_player.cpp)
ttt_configure(unruly_player PLAIN)
set_target_properties(unruly_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

ttt_add_tests(model CORE USES ttt_classroom)
add_dependencies(test_model endless_player unruly_player)
