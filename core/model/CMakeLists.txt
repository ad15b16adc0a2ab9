ttt_add_layer(model CORE
    SOURCES
        autosave.cpp autosave.h
        coach.cpp coach.h
        computer_player.cpp computer_player.h
        game_model.cpp game_model.h
        game_state.h
        reviewer.cpp reviewer.h
        session.cpp session.h
        settings.cpp settings.h
        trainer.cpp trainer.h
        worker.cpp worker.h
    USES ttt_learn ttt_storage)
