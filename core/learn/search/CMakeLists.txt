ttt_add_layer(search PLAIN
    SOURCES
        alpha_beta.cpp alpha_beta.h
        comparison.cpp comparison.h
        moment.cpp moment.h
        node_counter.cpp node_counter.h
        observer.h
        plain_minimax.cpp plain_minimax.h
        search.cpp search.h
        table_key.cpp table_key.h
        table_search.cpp table_search.h
        trace.cpp trace.h
    USES ttt_engine)
