# How every target of the project is set up.

# Warnings, and moc for targets that use Qt.
# KIND is PLAIN (no Qt), CORE (QtCore) or WIDGETS.
function(ttt_configure target kind)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${TTT_WERROR}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
            -Wnon-virtual-dtor -Woverloaded-virtual $<$<BOOL:${TTT_WERROR}>:-Werror>)
    endif()
    if(MINGW) # GCC does not align the stack there as AVX needs
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    if(kind STREQUAL "PLAIN")
        return()
    endif()
    # Told of the compiler's macros, moc 6.4 reads on into <concepts>, which it cannot parse. So it
    # is told only of the system, or it would leave out the tests that are for that system alone.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF
        AUTOGEN_ORIGIN_DEPENDS OFF)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        set_target_properties(${target} PROPERTIES AUTOMOC_MOC_OPTIONS "-DQ_OS_LINUX;-DQ_OS_UNIX")
    endif()
    target_compile_definitions(${target} PRIVATE QT_NO_FOREACH QT_NO_CAST_TO_ASCII)
    target_link_libraries(${target} PUBLIC Qt6::Core $<$<STREQUAL:${kind},WIDGETS>:Qt6::Widgets>)
endfunction()

# ttt_sources(VARIABLE FOLDER...) lists every source file in the folders.
function(ttt_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# ttt_add_tests(NAME KIND [SOURCES ...] [USES ...]) makes the program test_NAME from the folder's
# files test_SUITE.cpp, and a CTest entry NAME.SUITE for each. Suites share a program because
# parsing Qt once per suite would triple the time to build and lint.
function(ttt_add_tests name kind)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;USES")
    add_executable(test_${name} ${PROJECT_SOURCE_DIR}/tests/support/main.cpp ${arg_SOURCES})
    ttt_configure(test_${name} ${kind})
    # Only these have reference searches of their own. Optimising the others would cost more time
    # than it saves.
    if(NOT MSVC AND NOT name MATCHES "^(coach|engine|explorer|rules)$")
        target_compile_options(test_${name} PRIVATE -O0)
    endif()
    target_link_libraries(test_${name} PRIVATE Qt6::Test ${arg_USES})
    target_compile_definitions(test_${name} PRIVATE TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(test_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.cpp)
    foreach(file IN LISTS suites)
        string(REGEX REPLACE "^test_|\\.cpp$" "" suite ${file})
        target_sources(test_${name} PRIVATE ${file})
        add_test(NAME ${name}.${suite} COMMAND test_${name} ${suite})
        # Long, since the sanitizers make some suites ten times as slow.
        set_tests_properties(${name}.${suite} PROPERTIES TIMEOUT 3600)
    endforeach()
endfunction()

# ttt_add_benchmark(NAME KIND SOURCES ... [USES ...]) makes bench_NAME, run by `./dev bench NAME`.
function(ttt_add_benchmark name kind)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;USES")
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
    ttt_configure(bench_${name} ${kind})
    target_link_libraries(bench_${name} PRIVATE ${arg_USES})
    set_target_properties(bench_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    add_dependencies(benchmarks bench_${name})
endfunction()
