# What `cmake --install` installs. The scripts in the folders here make packages of it.

# A Qt outside the system's folders must still be found once the programs are installed.
set_target_properties(tictactoe tictactoe-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS tictactoe tictactoe-cli BUNDLE DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)

if(UNIX)
    foreach(page tictactoe.6 tictactoe-cli.6 pbrain-tictactoe.6)
        configure_file(man/${page}.in ${page} @ONLY)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    endforeach()
endif()

if(APPLE)
    include(macos/Bundle.cmake)
elseif(UNIX)
    add_subdirectory(linux)
endif()
