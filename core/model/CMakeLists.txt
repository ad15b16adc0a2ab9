ttt_add_layer(model CORE
    SOURCES
        autosave.cpp autosave.h
        computer_player.cpp computer_player.h
        game_model.cpp game_model.h
        game_state.h
        session.cpp session.h
        settings.cpp settings.h
        worker.cpp worker.h
    USES ttt_engine ttt_storage)
