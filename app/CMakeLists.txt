ttt_add_layer(app CORE
    SOURCES console.cpp console.h identity.h
    USES ttt_words)
target_compile_definitions(ttt_app PUBLIC TTT_VERSION="${PROJECT_VERSION}")

add_executable(tictactoe-cli
    cli/arguments.cpp cli/arguments.h
    cli/commands.h
    cli/main.cpp
    cli/match.cpp
    cli/play.cpp
    cli/positions.cpp
    cli/review.cpp)
ttt_configure(tictactoe-cli CORE)
target_link_libraries(tictactoe-cli PRIVATE ttt_app ttt_search)

add_executable(tictactoe WIN32 MACOSX_BUNDLE gui/main.cpp)
ttt_configure(tictactoe WIDGETS)
target_link_libraries(tictactoe PRIVATE ttt_app ttt_ui)

if(WIN32)
    include(${PROJECT_SOURCE_DIR}/cmake/WindowsResources.cmake)
    ttt_add_windows_resources(tictactoe "Tic-Tac-Toe")
    ttt_add_windows_resources(tictactoe-cli "Tic-Tac-Toe for the terminal")
endif()
