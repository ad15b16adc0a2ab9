ttt_add_tests(ui WIDGETS
    SOURCES app.cpp app.h
    USES ttt_ui)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_test(NAME ui.screen_reader
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/screen_reader $<TARGET_FILE:tictactoe>)
    set_tests_properties(ui.screen_reader PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endif()

add_test(NAME ui.translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake)
