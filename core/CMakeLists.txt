ttt_sources(sources coach engine formats games model players rules storage)

# The searches, which may not use Qt. They are compiled as one file in every kind of build, so that
# their small functions are inlined across files: that doubles Ultimate's speed. Link-time
# optimisation would do the same, but again for each of twenty programs.
set(searches ${sources})
list(FILTER searches INCLUDE REGEX "/core/(engine|games/[^/]+/search)/")
list(REMOVE_ITEM sources ${searches})
add_library(ttt_search OBJECT ${searches})
ttt_configure(ttt_search PLAIN)
target_include_directories(ttt_search PRIVATE .)
set_target_properties(ttt_search PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# With -fPIC, GCC inlines a function only if it is told that no library replaces it.
target_compile_options(ttt_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
include(${PROJECT_SOURCE_DIR}/packaging/cmake/Networks.cmake)
ttt_embed_networks(ttt_search five ultimate)

add_library(ttt_core STATIC ${sources} $<TARGET_OBJECTS:ttt_search>)
ttt_configure(ttt_core CORE)
target_include_directories(ttt_core PUBLIC . ${PROJECT_SOURCE_DIR})
target_link_libraries(ttt_core PUBLIC Threads::Threads)
include(${PROJECT_SOURCE_DIR}/packaging/cmake/Translations.cmake)
ttt_embed_translations(ttt_core)

# A leaf: the textbook searches and the checker.
ttt_sources(sources classroom)
add_library(ttt_classroom STATIC ${sources})
ttt_configure(ttt_classroom CORE)
target_link_libraries(ttt_classroom PUBLIC ttt_core)
find_package(LibArchive REQUIRED)
target_link_libraries(ttt_classroom PRIVATE LibArchive::LibArchive)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_library(TTT_SECCOMP seccomp REQUIRED)
    target_link_libraries(ttt_classroom PRIVATE ${TTT_SECCOMP})
endif()
file(GLOB_RECURSE adapter CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/adapter/*.py ${PROJECT_SOURCE_DIR}/resources/starters/*ridge.*)
qt_add_resources(ttt_classroom adapter PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${adapter})
