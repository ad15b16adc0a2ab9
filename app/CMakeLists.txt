add_compile_definitions(TTT_VERSION="${PROJECT_VERSION}")

ttt_sources(sources cli common)
add_executable(tictactoe-cli ${sources})
ttt_configure(tictactoe-cli CORE)
target_link_libraries(tictactoe-cli PRIVATE ttt_classroom)

# The name under which Gomocup managers run it.
set(pbrain $<TARGET_FILE_DIR:tictactoe-cli>/pbrain-tictactoe${CMAKE_EXECUTABLE_SUFFIX})
if(WIN32)
    set(alias copy $<TARGET_FILE:tictactoe-cli>)
else()
    set(alias create_symlink tictactoe-cli)
    install(FILES ${pbrain} TYPE BIN)
endif()
add_custom_command(TARGET tictactoe-cli POST_BUILD COMMAND ${CMAKE_COMMAND} -E ${alias} ${pbrain})

ttt_sources(sources gui common)
add_executable(tictactoe WIN32 MACOSX_BUNDLE ${sources})
ttt_configure(tictactoe WIDGETS)
target_link_libraries(tictactoe PRIVATE ttt_classroom_ui)

if(WIN32)
    include(${PROJECT_SOURCE_DIR}/packaging/cmake/WindowsResources.cmake)
    ttt_add_windows_resources(tictactoe "Tic-Tac-Toe")
    ttt_add_windows_resources(tictactoe-cli "Tic-Tac-Toe for the terminal")
endif()
