ttt_add_layer(storage CORE
    SOURCES
        game_file.cpp game_file.h
        game_json.cpp game_json.h
        game_record.h
        history.cpp history.h
        history_log.cpp history_log.h
        json_document.cpp json_document.h
        json_store.cpp json_store.h
        safe_write.cpp safe_write.h
        scoreboard.cpp scoreboard.h
        statistics.cpp statistics.h
        trouble.h
    USES ttt_rules)
