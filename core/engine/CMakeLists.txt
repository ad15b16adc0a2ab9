ttt_add_layer(engine PLAIN
    SOURCES
        budget.cpp budget.h
        candidate.cpp candidate.h
        deliberation.cpp deliberation.h
        engine.cpp engine.h
        exact/blocking.cpp exact/blocking.h
        exact/draw_proofs.cpp exact/draw_proofs.h
        exact/gaps.cpp exact/gaps.h
        exact/node.cpp exact/node.h
        exact/proofs.cpp exact/proofs.h
        exact/solver.cpp exact/solver.h
        exact/spots.h
        exact/survey.cpp exact/survey.h
        exact/symmetry.cpp exact/symmetry.h
        exact/traps.cpp exact/traps.h
        fallible.cpp fallible.h
        heuristic/board.cpp heuristic/board.h
        heuristic/cell_set.h
        heuristic/deepening.cpp heuristic/deepening.h
        heuristic/fours.cpp heuristic/fours.h
        heuristic/search.cpp heuristic/search.h
        heuristic/selection.cpp heuristic/selection.h
        heuristic/shapes.cpp heuristic/shapes.h
        heuristic/tactics.cpp heuristic/tactics.h
        level.h
        minimax.cpp minimax.h
        random.h
        sorting.h
        table.h
        verdict.h
    USES ttt_rules Threads::Threads)
# One batch, so that the search's small functions are inlined across files.
set_target_properties(ttt_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
