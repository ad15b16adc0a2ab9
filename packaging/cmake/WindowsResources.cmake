# What Windows reads from a program's file: its icon, version and manifest.

enable_language(RC)
set(ttt_windows_data ${PROJECT_SOURCE_DIR}/packaging/windows/data)

# The .ico is put together from the PNGs. Without it only the file is plain: the window has its own.
find_program(TTT_ICOTOOL icotool)
if(TTT_ICOTOOL)
    set(ttt_icon ${PROJECT_BINARY_DIR}/tictactoe.ico)
    set(png ${PROJECT_SOURCE_DIR}/resources/icons/tictactoe)
    execute_process(COMMAND ${TTT_ICOTOOL} --create --output ${ttt_icon}.new
        ${png}-16.png ${png}-24.png ${png}-32.png ${png}-48.png ${png}-64.png --raw=${png}-256.png
        COMMAND_ERROR_IS_FATAL ANY)
    file(COPY_FILE ${ttt_icon}.new ${ttt_icon} ONLY_IF_DIFFERENT) # or every configure would relink
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${png}-256.png)
else()
    message(STATUS "icotool was not found: the program files will have no icon.")
endif()

function(ttt_add_windows_resources target description)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    configure_file(${ttt_windows_data}/program.rc.in ${script} @ONLY)
    # MSVC's linker embeds a manifest that is among the sources; MinGW takes it from the script.
    target_sources(${target} PRIVATE ${script} ${ttt_windows_data}/program.manifest)
    set_source_files_properties(${script} PROPERTIES
        OBJECT_DEPENDS "${ttt_windows_data}/program.manifest;${ttt_icon}")
endfunction()
