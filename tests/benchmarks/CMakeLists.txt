# Benchmarks are built and run by `./dev bench`, never by the tests.
add_subdirectory(explorer)
add_subdirectory(engine)
add_subdirectory(window)
