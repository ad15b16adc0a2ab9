ttt_add_tests(ui WIDGETS
    SOURCES app.cpp app.h
    USES ttt_classroom_ui)
add_dependencies(test_ui tictactoe-cli)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    function(ttt_add_desktop_test name) # and the tools that it needs
        add_test(NAME ui.${name} COMMAND
            ${CMAKE_CURRENT_SOURCE_DIR}/on_a_desktop ${name}.py $<TARGET_FILE:tictactoe> ${ARGN})
        set_tests_properties(ui.${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
    endfunction()
    ttt_add_desktop_test(screen_reader)
    ttt_add_desktop_test(with_orca orca openbox xdotool)
    set_tests_properties(ui.with_orca PROPERTIES RUN_SERIAL ON) # on a busy machine Orca drops keys
    ttt_add_desktop_test(with_portal /usr/libexec/xdg-desktop-portal-gtk gsettings)
endif()

add_test(NAME ui.translations
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake)
