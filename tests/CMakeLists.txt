find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

sudoduel_add_library(test_support FOLDERS support LINKS sudoduel_net Qt6::Test)
sudoduel_add_library(seeding FOLDERS seeding EXCEPT "seeded_start" LINKS sudoduel_net)
add_library(seeded_start OBJECT seeding/seeded_start.cpp)
target_link_libraries(seeded_start PUBLIC seeding)
sudoduel_add_library(listening MOC FOLDERS listening LINKS Qt6::Gui)
target_compile_definitions(listening PRIVATE QT_STATICPLUGIN)
sudoduel_add_library(simulation FAST
    FOLDERS simulation
    EXCEPT "_test\\.cpp$"
    LINKS test_support seeding sudoduel_lobby_server)
sudoduel_add_library(fuzz_targets FOLDERS fuzz EXCEPT "(_test|libfuzzer)\\.cpp$"
    LINKS sudoduel_common sudoduel_lobby_server)
target_compile_definitions(fuzz_targets PRIVATE TEST_DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data")

# The tests' own code is not optimised, which halves the time that it takes to compile.
add_library(test_options INTERFACE)
target_compile_options(test_options INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_link_libraries(test_options INTERFACE sudoduel_options Qt6::Network Qt6::Test tl::expected)

# sudoduel_precompile(name headers... LINKS targets...) makes a precompiled header for tests to share.
function(sudoduel_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND ${PROJECT_SOURCE_DIR}/cmake/precompiled/)
    target_precompile_headers(${name} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE test_options ${arg_LINKS})
endfunction()
sudoduel_precompile(console_headers standard.h qt_core.h qt_test.h)
sudoduel_precompile(widget_headers standard.h qt_core.h qt_widgets.h qt_test.h
    LINKS Qt6::Widgets $<TARGET_NAME_IF_EXISTS:SDL2::SDL2>)

# sudoduel_add_tests(folder [targets...]) makes each folder/NAME_test.cpp the program folder_NAME_test, and
# the test folder/NAME with the label folder.
function(sudoduel_add_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*_test.cpp)
    if(NOT TARGET SDL2::SDL2)
        list(FILTER sources EXCLUDE REGEX "gamepad|sound_device")
    endif()
    if(NOT TARGET sudoduel_with_dbus)
        list(FILTER sources EXCLUDE REGEX "screen_saver")
    endif()
    if(NOT TARGET sudoduel_with_wayland)
        list(FILTER sources EXCLUDE REGEX "wayland")
    endif()
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS sources)
        string(REPLACE "_test.cpp" "" test ${source})
        string(REPLACE "/" "_" program ${test}_test)
        add_executable(${program} ${source})
        target_link_libraries(${program} PRIVATE test_options test_support seeded_start ${ARGN})
        set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
        if(sudoduel_desktop IN_LIST ARGN)
            target_precompile_headers(${program} REUSE_FROM widget_headers)
        else()
            target_precompile_headers(${program} REUSE_FROM console_headers)
        endif()
        # It is empty, as a test includes its own moc.
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}_autogen/mocs_compilation.cpp
            PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        if(folder STREQUAL cli)
            add_dependencies(${program} sudoduel-cli)
        elseif(folder STREQUAL e2e)
            add_dependencies(${program} programs)
        endif()
        add_dependencies(${folder}_tests ${program})
        add_test(NAME ${test} COMMAND ${program})
        string(MD5 digest ${test})
        string(SUBSTRING ${digest} 0 7 seed)
        set_tests_properties(${test} PROPERTIES
            LABELS ${folder}
            # A program that skipped everything must not be listed as passed.
            SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed, [1-9]"
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;SDL_AUDIODRIVER=dummy;QT_HASH_SEED=0;SUDODUEL_TEST_SEED=0x${seed};SUDODUEL_BIN=${PROJECT_BINARY_DIR}/bin")
    endforeach()
endfunction()

sudoduel_add_tests(core)
sudoduel_add_tests(net simulation)
sudoduel_add_tests(files sudoduel_common)
sudoduel_add_tests(cli sudoduel_files)
sudoduel_add_tests(lobbyd sudoduel_event_loop)
sudoduel_add_tests(desktop sudoduel_desktop listening $<TARGET_NAME_IF_EXISTS:SDL2::SDL2>)
sudoduel_add_tests(e2e sudoduel_common sudoduel_lobby_server)
sudoduel_add_tests(outside sudoduel_files)
sudoduel_add_tests(simulation simulation)
sudoduel_add_tests(fuzz fuzz_targets)
# The longest start first.
set_tests_properties(simulation/faults fuzz/mutation e2e/teams e2e/namespaces e2e/outages e2e/sleeper
    PROPERTIES COST 100)
# A real window lists the rooms of other tests, and is invited to their tournaments.
set_tests_properties(e2e/keyboard e2e/two_windows PROPERTIES RUN_SERIAL ON)

# sudoduel_add_tool(folder/name [targets...]) builds a benchmark or a report, which is run by hand.
# A folder of its name holds any further sources.
function(sudoduel_add_tool path)
    string(REPLACE "/" "_" name ${path})
    file(GLOB parts CONFIGURE_DEPENDS ${path}/*.cpp)
    add_executable(${name} ${path}.cpp ${parts})
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

sudoduel_add_tool(reports/campaign simulation)
sudoduel_add_tool(reports/people)
sudoduel_add_tool(reports/drill_bank)
sudoduel_add_tool(reports/balance)
if(NOT LINUX)
    # The benchmarks read /proc.
    return()
endif()

sudoduel_add_tool(bench/duel sudoduel_desktop)
sudoduel_add_tool(bench/effects sudoduel_desktop)
sudoduel_add_tool(bench/big_screen sudoduel_desktop)
sudoduel_add_tool(bench/race sudoduel_desktop)
sudoduel_add_tool(bench/footprint Qt6::Gui)
add_executable(bench_empty_window bench/empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE sudoduel_options Qt6::Widgets)
sudoduel_add_tool(bench/gallery sudoduel_desktop)
sudoduel_add_tool(bench/screens sudoduel_desktop)
sudoduel_add_tool(bench/rematches sudoduel_desktop)
sudoduel_add_tool(bench/lobby sudoduel_event_loop)
sudoduel_add_tool(bench/presence sudoduel_lobby_server)
sudoduel_add_tool(bench/hints)
sudoduel_add_tool(bench/binary)
sudoduel_add_tool(bench/modes)
sudoduel_add_tool(bench/peers)

if(SUDODUEL_FUZZ)
    add_executable(fuzzer fuzz/libfuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
