cmake_minimum_required(VERSION 3.22)
project(tictactoe VERSION 3.0.0 LANGUAGES CXX) # the one source of the version number

option(TTT_WERROR "Treat compiler warnings as errors" OFF)
option(TTT_FUZZERS "Link the fuzz targets with libFuzzer (needs Clang)" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Clang's library has std::stop_token only as an experiment before version 20.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version TTT_LIBCPP)
if(TTT_LIBCPP)
    string(APPEND CMAKE_CXX_FLAGS " -fexperimental-library")
endif()

include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Svg Widgets)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
