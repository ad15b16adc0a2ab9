ttt_add_layer(learn PLAIN
    SOURCES
        explain.cpp explain.h
        hindsight.cpp hindsight.h
        practice.cpp practice.h
        review.cpp review.h
        threats.cpp threats.h
    USES ttt_engine)
