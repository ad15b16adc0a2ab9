# What every window is made of.
ttt_add_layer(widgets WIDGETS
    SOURCES
        board/annotations.cpp board/annotations.h
        board/board_picture.cpp board/board_picture.h
        board/board_widget.cpp board/board_widget.h
        common/dialogs.cpp common/dialogs.h
        common/live_text.cpp common/live_text.h
        common/side_window.cpp common/side_window.h
        look/icons.cpp look/icons.h
        look/style.cpp look/style.h
        look/theme.cpp look/theme.h
    USES ttt_model ttt_words)

# The game, and the windows that teach it.
ttt_add_layer(views WIDGETS
    SOURCES
        coach/practice_window.cpp coach/practice_window.h
        coach/retry_window.cpp coach/retry_window.h
        coach/review_window.cpp coach/review_window.h
        coach/setup_window.cpp coach/setup_window.h
        coach/value_graph.cpp coach/value_graph.h
        game/game_view.cpp game/game_view.h
        game/player_card.cpp game/player_card.h
        game/score_panel.cpp game/score_panel.h
        game/status_line.cpp game/status_line.h
    USES ttt_widgets)

# The main window with its menus and dialogs.
ttt_add_layer(ui WIDGETS
    SOURCES
        settings/form_rows.h
        settings/player_form.cpp settings/player_form.h
        settings/rules_form.cpp settings/rules_form.h
        settings/settings_dialog.cpp settings/settings_dialog.h
        statistics/games_table.cpp statistics/games_table.h
        statistics/results_chart.cpp statistics/results_chart.h
        statistics/statistics_window.cpp statistics/statistics_window.h
        window/commands.cpp window/commands.h
        window/file_exchange.cpp window/file_exchange.h
        window/help_window.cpp window/help_window.h
        window/main_window.cpp window/main_window.h
        window/notice_bar.cpp window/notice_bar.h
        window/side_windows.cpp window/side_windows.h
    USES ttt_explorer ttt_views)
file(GLOB icons ${PROJECT_SOURCE_DIR}/resources/icons/*.png)
qt_add_resources(ttt_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
add_subdirectory(explorer)
