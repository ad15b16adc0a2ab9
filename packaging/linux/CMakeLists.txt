# The files that join the game to a Linux desktop, and CPack's recipe for the .deb.

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES data/tictactoe.desktop DESTINATION ${data}/applications)
install(FILES data/local.tictactoe.tictactoe.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES data/mime.xml DESTINATION ${data}/mime/packages RENAME tictactoe.xml)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
install(FILES ${icons}/tictactoe.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size 16 24 32 48 64 128 256)
    install(FILES ${icons}/tictactoe-${size}.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME tictactoe.png)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianDocs.cmake)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
# The field is compulsory and the project has no address: .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Tic-Tac-Toe authors <nobody@tictactoe.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "play tic-tac-toe, and learn never to lose")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play a friend or the computer, at the classic game, Ultimate, Vanishing or five
in a row. A coach explains moves and reviews games, an explorer shows how
minimax and alpha-beta search work, and a checker finds the faults in your own
program. A terminal program plays and analyses too.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would demand /usr/games, which is not on every user's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see plugins. Debian has moved the X11 one between packages.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-wqy-microhei, python3")
include(CPack)
