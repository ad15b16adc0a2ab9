# Tests of core/engine.
