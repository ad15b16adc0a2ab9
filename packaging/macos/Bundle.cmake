# What macOS reads from the application: its identity, icon, languages and file type.

set_target_properties(tictactoe PROPERTIES
    MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

set(icon ${PROJECT_BINARY_DIR}/tictactoe.icns)
execute_process(COMMAND sips -s format icns
    ${PROJECT_SOURCE_DIR}/resources/icons/tictactoe-256.png --out ${icon}
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${icon} DESTINATION tictactoe.app/Contents/Resources)
