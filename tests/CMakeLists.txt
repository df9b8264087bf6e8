find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

sudoduel_add_library(test_support
    SOURCES
        support/binary_fixtures.h
        support/binary_oracle.h
        support/binary_samples.h
        support/binary_walk.h
        support/desk.h
        support/fake_clock.cpp support/fake_clock.h
        support/file_contents.h
        support/fixtures.h
        support/game_window.h
        support/hint_walk.h
        support/lan.h
        support/lobby_guest.h
        support/loopback.h
        support/memory_journal.h
        support/mixing.h
        support/mode_fixtures.h
        support/mode_window.h
        support/program.h
        support/sanitized.h
        support/screen_tour.h
        support/simulation.cpp support/simulation.h
        support/table.h
        support/test_lobby.h
        support/text_probe.h
        support/virtual_pad.h
    LINKS sudoduel_net Qt6::Test)

# sudoduel_add_test(layer/name [targets...]) builds layer/name_test.cpp and labels it with its layer.
function(sudoduel_add_test path)
    cmake_path(GET path PARENT_PATH layer)
    string(REPLACE "/" "_" name ${path})
    add_executable(${name}_test ${path}_test.cpp)
    target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    if(NOT TARGET ${layer}_tests)
        add_custom_target(${layer}_tests)
    endif()
    add_dependencies(${layer}_tests ${name}_test)
    add_test(NAME ${path} COMMAND ${name}_test)
    set_tests_properties(${path} PROPERTIES
        LABELS ${layer}
        # A program that skipped everything must not be listed as passed.
        SKIP_REGULAR_EXPRESSION "Totals: [0-2] passed, 0 failed, [1-9]"
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;SDL_AUDIODRIVER=dummy;SUDODUEL_BIN=${PROJECT_BINARY_DIR}/bin")
endfunction()

# sudoduel_add_tool(folder/name [targets...]) builds a benchmark or a report, which is run by hand.
function(sudoduel_add_tool path)
    string(REPLACE "/" "_" name ${path})
    add_executable(${name} ${path}.cpp)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
endfunction()

sudoduel_add_test(core/sudoku)
sudoduel_add_test(core/scoring)
sudoduel_add_test(core/abilities)
sudoduel_add_test(core/ending)
sudoduel_add_test(core/teams)
sudoduel_add_test(core/scored)
sudoduel_add_test(core/sudokill)
sudoduel_add_test(core/turn_order)
sudoduel_add_test(core/open_grids)
sudoduel_add_test(core/any_mode)
sudoduel_add_test(core/bot_modes)
sudoduel_add_test(core/bot)
sudoduel_add_test(core/ranking)
sudoduel_add_test(core/deduction)
sudoduel_add_test(core/hints)
sudoduel_add_test(core/practice)
sudoduel_add_test(core/review)
sudoduel_add_test(core/binary_hints)
sudoduel_add_test(core/binary_puzzles)

sudoduel_add_test(net/wire)
sudoduel_add_test(net/link)
sudoduel_add_test(net/room)
sudoduel_add_test(net/match)
sudoduel_add_test(net/rejoin simulation)
sudoduel_add_test(net/watching)
sudoduel_add_test(net/modes)
sudoduel_add_test(net/discovery)
sudoduel_add_test(net/lobby sudoduel_lobby_server)
sudoduel_add_test(net/results sudoduel_lobby_server)

sudoduel_add_test(app/puzzle_file sudoduel_files)
sudoduel_add_test(app/replay_file sudoduel_files)
sudoduel_add_test(app/save_file sudoduel_files)
sudoduel_add_test(app/binary_file sudoduel_files)
sudoduel_add_test(app/cli sudoduel_files)
sudoduel_add_test(app/cli_binary)
sudoduel_add_test(app/cli_modes)
sudoduel_add_test(app/replay_modes sudoduel_files)

sudoduel_add_test(app/player_controller sudoduel_desktop)
sudoduel_add_test(app/game_controller sudoduel_desktop)
sudoduel_add_test(app/match_screen sudoduel_desktop)
sudoduel_add_test(app/modes_screens sudoduel_desktop)
sudoduel_add_test(app/navigation sudoduel_desktop)
sudoduel_add_test(app/lobby_screens sudoduel_desktop)
sudoduel_add_test(app/practice_screen sudoduel_desktop)
sudoduel_add_test(app/replays sudoduel_desktop)
sudoduel_add_test(app/rejoin_screens sudoduel_desktop)
sudoduel_add_test(app/binary_screens sudoduel_desktop)
sudoduel_add_test(app/bindings sudoduel_desktop)
sudoduel_add_test(app/settings sudoduel_desktop)
sudoduel_add_test(app/released_formats sudoduel_desktop)
sudoduel_add_test(app/appearance sudoduel_desktop)
sudoduel_add_test(app/accessibility sudoduel_desktop)
sudoduel_add_test(app/sound sudoduel_desktop)
sudoduel_add_test(app/game_sounds sudoduel_desktop)
if(TARGET PkgConfig::Sdl)
    sudoduel_add_test(app/sound_device sudoduel_desktop)
    sudoduel_add_test(app/gamepad sudoduel_desktop PkgConfig::Sdl)
endif()
sudoduel_add_test(e2e/keyboard sudoduel_files)
sudoduel_add_test(e2e/two_windows)
sudoduel_add_test(e2e/lobby_program sudoduel_files Qt6::Sql)
sudoduel_add_test(e2e/namespaces)
sudoduel_add_test(e2e/outages)
sudoduel_add_test(e2e/teams sudoduel_common sudoduel_lobby_server)
sudoduel_add_test(outside/collections sudoduel_files)
sudoduel_add_test(outside/binairo sudoduel_files)
foreach(test app_cli app_cli_binary app_cli_modes e2e_keyboard e2e_two_windows e2e_lobby_program e2e_namespaces
        e2e_outages e2e_teams)
    add_dependencies(${test}_test programs)
endforeach()

sudoduel_add_library(simulation
    SOURCES
        simulation/fake_network.cpp simulation/fake_network.h
        simulation/fake_socket.cpp simulation/fake_socket.h
        simulation/fault_plan.cpp simulation/fault_plan.h
        simulation/faulty_match.cpp simulation/faulty_match.h
        simulation/findings.cpp simulation/findings.h
        simulation/saboteur.cpp simulation/saboteur.h
        simulation/seeded_sodium.cpp simulation/seeded_sodium.h
        simulation/simulated_player.cpp simulation/simulated_player.h
    LINKS test_support sudoduel_lobby_server PkgConfig::Sodium)
sudoduel_add_test(simulation/fake_network simulation)
sudoduel_add_test(simulation/faults simulation)
sudoduel_add_tool(simulation/campaign simulation)
sudoduel_add_tool(simulation/balance)
sudoduel_add_tool(bench/duel sudoduel_desktop)
sudoduel_add_tool(bench/effects sudoduel_desktop)
sudoduel_add_tool(bench/footprint Qt6::Gui)
add_executable(bench_empty_window bench/empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE sudoduel_options Qt6::Widgets)
sudoduel_add_tool(bench/gallery sudoduel_desktop)
sudoduel_add_tool(bench/screens sudoduel_desktop)
sudoduel_add_tool(bench/rematches sudoduel_desktop)
sudoduel_add_tool(bench/lobby)
sudoduel_add_tool(bench/hints)
sudoduel_add_tool(bench/binary)
sudoduel_add_tool(bench/modes)
sudoduel_add_tool(bench/peers)

sudoduel_add_library(fuzz_targets
    SOURCES fuzz/binary_targets.cpp fuzz/binary_targets.h fuzz/targets.cpp fuzz/targets.h fuzz/libfuzzer.cpp
    LINKS sudoduel_common)
target_compile_definitions(fuzz_targets PRIVATE TEST_DATA_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/data")
sudoduel_add_test(fuzz/mutation fuzz_targets)
if(SUDODUEL_FUZZ)
    add_executable(fuzzer fuzz/libfuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
