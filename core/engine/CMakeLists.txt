ttt_add_layer(engine PLAIN
    SOURCES
        engine.cpp engine.h
        level.h
        minimax.cpp minimax.h
        random.h
        verdict.h
    USES ttt_rules Threads::Threads)
