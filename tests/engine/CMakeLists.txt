ttt_add_tests(engine CORE SOURCES play.h renju.h USES ttt_core)

add_executable(races EXCLUDE_FROM_ALL races.cpp)
ttt_configure(races PLAIN)
target_link_libraries(races PRIVATE ttt_core)
