# What every window is made of.
ttt_add_layer(widgets WIDGETS
    SOURCES
        board/board_picture.cpp board/board_picture.h
        board/board_widget.cpp board/board_widget.h
        common/dialogs.cpp common/dialogs.h
        common/live_text.cpp common/live_text.h
        look/icons.cpp look/icons.h
        look/style.cpp look/style.h
        look/theme.cpp look/theme.h
    USES ttt_model ttt_words)

add_subdirectory(explorer)
