# The trunk.
ttt_add_layer(rules PLAIN FOLDERS rules)
ttt_add_layer(formats PLAIN FOLDERS formats USES ttt_rules)
ttt_add_layer(engine PLAIN FOLDERS engine USES ttt_rules Threads::Threads)
ttt_add_layer(coach PLAIN FOLDERS coach USES ttt_engine ttt_formats)
ttt_add_layer(players CORE FOLDERS players USES ttt_engine ttt_formats)
ttt_add_layer(storage CORE FOLDERS storage USES ttt_players)
ttt_add_layer(model CORE FOLDERS model USES ttt_coach ttt_storage)
ttt_add_layer(text CORE FOLDERS text USES ttt_coach ttt_storage)

# One batch, so that the search's small functions are inlined across files. With -fPIC, GCC does
# that only if it is told that no library replaces them. Ultimate's speed doubles.
set_target_properties(ttt_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(ttt_engine PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

include(${PROJECT_SOURCE_DIR}/packaging/cmake/Networks.cmake)
ttt_embed_networks(ttt_engine five ultimate)

include(${PROJECT_SOURCE_DIR}/packaging/cmake/Translations.cmake)
ttt_embed_translations(ttt_text)

# The leaves.
ttt_add_layer(minimax CORE FOLDERS classroom/minimax USES ttt_text)
ttt_add_layer(checker CORE FOLDERS classroom/checker USES ttt_text)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_library(TTT_SECCOMP seccomp REQUIRED)
    target_link_libraries(ttt_checker PRIVATE ${TTT_SECCOMP})
endif()

file(GLOB_RECURSE adapter CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/adapter/*.py ${PROJECT_SOURCE_DIR}/resources/starters/*ridge.*)
qt_add_resources(ttt_checker adapter PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${adapter})
