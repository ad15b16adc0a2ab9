ttt_add_layer(words CORE
    SOURCES
        coach_words.cpp coach_words.h
        error_words.cpp error_words.h
        game_words.cpp game_words.h
        language.cpp language.h
    USES ttt_learn ttt_storage)

include(${PROJECT_SOURCE_DIR}/cmake/Translations.cmake)
ttt_embed_translations(ttt_words)
