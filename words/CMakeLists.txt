ttt_add_layer(words CORE
    SOURCES
        error_words.cpp error_words.h
        game_words.cpp game_words.h
    USES ttt_engine ttt_storage)
