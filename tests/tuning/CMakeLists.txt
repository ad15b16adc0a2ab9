add_executable(tune EXCLUDE_FROM_ALL tune.cpp self_play.cpp self_play.h fitting.cpp fitting.h)
ttt_configure(tune PLAIN)
target_link_libraries(tune PRIVATE ttt_engine ttt_formats)
