find_package(Qt6 REQUIRED COMPONENTS Test)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

sudoduel_add_library(test_support
    SOURCES
        support/fake_clock.cpp support/fake_clock.h
        support/fixtures.h
        support/game_window.h
        support/loopback.h
        support/program.h
        support/simulation.cpp support/simulation.h
        support/table.h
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
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;SUDODUEL_BIN=${PROJECT_BINARY_DIR}/bin")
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
sudoduel_add_test(core/bot)

sudoduel_add_test(net/wire)
sudoduel_add_test(net/link)
sudoduel_add_test(net/room)
sudoduel_add_test(net/match)

sudoduel_add_test(app/puzzle_file sudoduel_files)
sudoduel_add_test(app/replay_file sudoduel_files)
sudoduel_add_test(app/cli sudoduel_files)

sudoduel_add_test(app/player_controller sudoduel_desktop)
sudoduel_add_test(app/game_controller sudoduel_desktop)
sudoduel_add_test(app/match_screen sudoduel_desktop)
sudoduel_add_test(app/navigation sudoduel_desktop)
sudoduel_add_test(e2e/two_windows)
add_dependencies(app_cli_test programs)
add_dependencies(e2e_two_windows_test programs)

sudoduel_add_tool(simulation/balance)
sudoduel_add_tool(bench/duel sudoduel_desktop)
sudoduel_add_tool(bench/gallery sudoduel_desktop)
