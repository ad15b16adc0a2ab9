# Benchmarks are built and run by `./dev bench`, never by the tests.
add_subdirectory(engine)
