file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tune EXCLUDE_FROM_ALL ${sources})
ttt_configure(tune PLAIN)
target_link_libraries(tune PRIVATE ttt_core)

# It runs where it is built, and training is several times as fast with all that the processor has.
if(NOT MSVC AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(tune PRIVATE -O3 -ffast-math -march=native)
    target_link_options(tune PRIVATE -ffast-math)
endif()
