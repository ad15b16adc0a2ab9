ttt_add_layer(rules PLAIN SOURCES
    expected.h
    game.cpp game.h
    notation.cpp notation.h
    position.cpp position.h
    rules.cpp rules.h
    typed_text.cpp typed_text.h)
