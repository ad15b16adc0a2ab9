ttt_add_layer(rules PLAIN FOLDERS rules)
ttt_add_layer(engine PLAIN FOLDERS engine USES ttt_rules Threads::Threads)
ttt_add_layer(learn PLAIN FOLDERS learn USES ttt_engine)
ttt_add_layer(players CORE FOLDERS players USES ttt_learn)
ttt_add_layer(storage CORE FOLDERS storage USES ttt_players)
ttt_add_layer(model CORE FOLDERS model USES ttt_storage)
ttt_add_layer(text CORE FOLDERS text USES ttt_storage)

# One batch, so that the search's small functions are inlined across files.
set_target_properties(ttt_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)

file(GLOB adapter CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/adapter/*.py)
qt_add_resources(ttt_players adapter PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${adapter})

include(${PROJECT_SOURCE_DIR}/packaging/cmake/Translations.cmake)
ttt_embed_translations(ttt_text)
