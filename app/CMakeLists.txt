# Formats and storage, shared by the programs. Qt Core only.
sudoduel_add_library(sudoduel_files
    SOURCES
        files/any_file.h
        files/binary_file.cpp files/binary_file.h
        files/data_folder.cpp files/data_folder.h
        files/json_fields.cpp files/json_fields.h
        files/json_lines.cpp files/json_lines.h
        files/ledger.cpp files/ledger.h
        files/puzzle_file.cpp files/puzzle_file.h
        files/puzzle_writer.cpp files/puzzle_writer.h
        files/puzzles/aquarium_grid.cpp
        files/puzzles/binary_readers.cpp files/puzzles/binary_readers.h
        files/puzzles/binary_text.cpp
        files/puzzles/bit_grid.cpp
        files/puzzles/block_rows.cpp files/puzzles/block_rows.h
        files/puzzles/gnome_save.cpp
        files/puzzles/line_shape.cpp files/puzzles/line_shape.h
        files/puzzles/readers.cpp files/puzzles/readers.h
        files/puzzles/row_run.cpp files/puzzles/row_run.h
        files/puzzles/solo_id.cpp
        files/puzzles/text_puzzles.cpp
        files/puzzles/unruly_id.cpp
        files/puzzles/xml_puzzles.cpp
        files/read_error.h
        files/records.cpp files/records.h
        files/replay_file.cpp files/replay_file.h
        files/result_json.cpp files/result_json.h
        files/save_file.cpp files/save_file.h
        files/save_format.cpp files/save_format.h
        files/statistics.cpp files/statistics.h
        files/text_file.cpp files/text_file.h
    LINKS sudoduel_core Qt6::Core tl::expected)

# Options and console output, shared by the programs.
sudoduel_add_library(sudoduel_common MOC
    SOURCES
        common/command_line.cpp common/command_line.h
        common/journal_file.cpp common/journal_file.h
        common/network_options.cpp common/network_options.h
        common/play_options.cpp common/play_options.h
        common/player_files.cpp common/player_files.h
    LINKS sudoduel_files sudoduel_net)
target_compile_definitions(sudoduel_common PRIVATE SUDODUEL_VERSION="${PROJECT_VERSION}")

sudoduel_add_library(sudoduel_cli
    SOURCES
        cli/bot.cpp
        cli/bot_match.cpp cli/bot_match.h
        cli/convert.cpp
        cli/discover.cpp
        cli/generate.cpp
        cli/grade.cpp
        cli/hint.cpp
        cli/leaderboard.cpp
        cli/progress.cpp cli/progress.h
        cli/puzzle_input.cpp cli/puzzle_input.h
        cli/replay.cpp
        cli/solve.cpp
        cli/subcommands.h
    LINKS sudoduel_common)
add_executable(sudoduel-cli cli/main.cpp)
target_link_libraries(sudoduel-cli PRIVATE sudoduel_cli)

add_subdirectory(desktop)

add_executable(sudoduel-lobby lobbyd/main.cpp lobbyd/process_setup.cpp lobbyd/process_setup.h)
target_link_libraries(sudoduel-lobby PRIVATE sudoduel_common sudoduel_lobby_server)

add_custom_target(programs DEPENDS sudoduel sudoduel-cli sudoduel-lobby)
