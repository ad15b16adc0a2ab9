# Compiles the translations into the programs, so that they work wherever they are put.

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(ttt_translations_dir ${PROJECT_SOURCE_DIR}/resources/translations)
file(GLOB ttt_languages CONFIGURE_DEPENDS RELATIVE ${ttt_translations_dir} ${ttt_translations_dir}/*.ts)
list(TRANSFORM ttt_languages REPLACE "^tictactoe_|\\.ts$" "")
list(REMOVE_ITEM ttt_languages en) # English needs only its plural forms

function(ttt_embed_translations target)
    set(files)
    foreach(language en ${ttt_languages})
        set(ts ${ttt_translations_dir}/tictactoe_${language}.ts)
        set(qm ${CMAKE_CURRENT_BINARY_DIR}/tictactoe_${language}.qm)
        add_custom_command(OUTPUT ${qm} DEPENDS ${ts} COMMAND Qt6::lrelease -silent ${ts} -qm ${qm})
        list(APPEND files ${qm})
    endforeach()

    # Qt's own catalogues hold the standard buttons and the file dialog.
    find_path(TTT_QT_TRANSLATIONS qtbase_es.qm NO_CMAKE_FIND_ROOT_PATH
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
              ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
    if(TTT_QT_TRANSLATIONS)
        foreach(language IN LISTS ttt_languages)
            if(EXISTS ${TTT_QT_TRANSLATIONS}/qtbase_${language}.qm)
                configure_file(${TTT_QT_TRANSLATIONS}/qtbase_${language}.qm . COPYONLY)
                list(APPEND files ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
            endif()
        endforeach()
    else()
        message(WARNING "Qt's translations were not found: standard buttons will stay in English.")
    endif()
    qt_add_resources(${target} translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})
endfunction()

set(ttt_lupdate Qt6::lupdate -silent -locations none -no-obsolete -I . -I core app core ui)
list(TRANSFORM ttt_languages REPLACE ".+" "${ttt_translations_dir}/tictactoe_\\0.ts"
    OUTPUT_VARIABLE ttt_ts_files)
add_custom_target(update_translations
    COMMAND ${ttt_lupdate} -ts ${ttt_ts_files}
    COMMAND ${ttt_lupdate} -pluralonly -ts ${ttt_translations_dir}/tictactoe_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
