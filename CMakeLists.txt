cmake_minimum_required(VERSION 3.25)
project(SudoDuel VERSION 0.2.0 LANGUAGES CXX)
set(SUDODUEL_RELEASE_DATE 2026-12-31)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Nothing is exported, so the compiler may inline any function and the linker drop unused ones.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, and needs nothing from it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS=1)

option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(SUDODUEL_SDL "Use SDL2, if it is there, for sound and game controllers" ON)
option(SUDODUEL_WERROR "Treat compiler warnings as errors" OFF)
option(SUDODUEL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SUDODUEL_FUZZ "Build the readers' libFuzzer program; needs Clang" OFF)

include(cmake/Targets.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(core)
add_subdirectory(net)
add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(resources)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
