if(CMAKE_CROSSCOMPILING)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/test_[a-z]*\\.cpp$")
add_executable(tune ${sources})
ttt_configure(tune PLAIN)
target_link_libraries(tune PRIVATE ttt_core)

# It runs where it is built, and training is several times as fast with all that the processor has.
if(NOT MSVC)
    target_compile_options(tune PRIVATE -O3 -ffast-math -march=native)
    target_link_options(tune PRIVATE -ffast-math)
endif()

ttt_add_tests(tuning CORE USES ttt_core)
target_compile_definitions(test_tuning PRIVATE TTT_TUNE="$<TARGET_FILE:tune>")
add_dependencies(test_tuning tune)
