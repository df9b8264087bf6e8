# Formats and storage, shared by the programs. Qt Core only.
sudoduel_add_library(sudoduel_files
    SOURCES
        files/any_file.h
        files/data_folder.cpp files/data_folder.h
        files/json_fields.cpp files/json_fields.h
        files/json_lines.cpp files/json_lines.h
        files/puzzle_file.cpp files/puzzle_file.h
        files/puzzle_writer.cpp files/puzzle_writer.h
        files/puzzles/gnome_save.cpp
        files/puzzles/line_shape.cpp files/puzzles/line_shape.h
        files/puzzles/readers.cpp files/puzzles/readers.h
        files/puzzles/row_run.cpp files/puzzles/row_run.h
        files/puzzles/solo_id.cpp
        files/puzzles/text_puzzles.cpp
        files/puzzles/xml_puzzles.cpp
        files/read_error.h
        files/replay_file.cpp files/replay_file.h
        files/result_json.cpp files/result_json.h
        files/save_file.cpp files/save_file.h
        files/save_format.cpp files/save_format.h
        files/statistics.cpp files/statistics.h
        files/text_file.cpp files/text_file.h
    LINKS sudoduel_core Qt6::Core tl::expected)

# Options and console output, shared by the programs.
sudoduel_add_library(sudoduel_common
    SOURCES
        common/command_line.cpp common/command_line.h
        common/network_options.cpp common/network_options.h
        common/player_files.cpp common/player_files.h
    LINKS sudoduel_files sudoduel_net)
target_compile_definitions(sudoduel_common PRIVATE SUDODUEL_VERSION="${PROJECT_VERSION}")

sudoduel_add_library(sudoduel_cli
    SOURCES
        cli/bot.cpp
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

sudoduel_add_library(sudoduel_desktop MOC
    SOURCES
        desktop/context.h
        desktop/controllers/background_task.cpp desktop/controllers/background_task.h
        desktop/controllers/game_controller.cpp desktop/controllers/game_controller.h
        desktop/controllers/hint_ladder.cpp desktop/controllers/hint_ladder.h
        desktop/controllers/lobby_controller.cpp desktop/controllers/lobby_controller.h
        desktop/controllers/match_report.h
        desktop/controllers/player_controller.cpp desktop/controllers/player_controller.h
        desktop/controllers/practice_controller.cpp desktop/controllers/practice_controller.h
        desktop/flows/connect_flow.cpp desktop/flows/connect_flow.h
        desktop/flows/flow.h
        desktop/flows/practice_flow.cpp desktop/flows/practice_flow.h
        desktop/flows/room_flow.cpp desktop/flows/room_flow.h
        desktop/input/key_map.cpp desktop/input/key_map.h
        desktop/lobby/lobby_panel.cpp desktop/lobby/lobby_panel.h
        desktop/lobby/lobby_status.h
        desktop/look/chalk_style.cpp desktop/look/chalk_style.h
        desktop/look/icons.cpp desktop/look/icons.h
        desktop/look/painting.cpp desktop/look/painting.h
        desktop/look/stamp.cpp desktop/look/stamp.h
        desktop/look/theme.cpp desktop/look/theme.h
        desktop/look/wording.cpp desktop/look/wording.h
        desktop/main_window.cpp desktop/main_window.h
        desktop/match/ability_card.cpp desktop/match/ability_card.h
        desktop/match/duel_board.cpp desktop/match/duel_board.h
        desktop/match/effect_painting.cpp desktop/match/effect_painting.h
        desktop/match/effect_strip.cpp desktop/match/effect_strip.h
        desktop/match/match_feed.cpp desktop/match/match_feed.h
        desktop/match/player_header.cpp desktop/match/player_header.h
        desktop/match/player_panel.cpp desktop/match/player_panel.h
        desktop/match/progress_chart.cpp desktop/match/progress_chart.h
        desktop/match/room_terms.cpp desktop/match/room_terms.h
        desktop/match/seat_card.cpp desktop/match/seat_card.h
        desktop/practice/explanation.cpp desktop/practice/explanation.h
        desktop/practice/help_panel.cpp desktop/practice/help_panel.h
        desktop/practice/hint_painting.cpp desktop/practice/hint_painting.h
        desktop/practice/message_panel.cpp desktop/practice/message_panel.h
        desktop/practice/practice_board.cpp desktop/practice/practice_board.h
        desktop/practice/printing.cpp desktop/practice/printing.h
        desktop/screens/abilities_screen.cpp desktop/screens/abilities_screen.h
        desktop/screens/collection_screen.cpp desktop/screens/collection_screen.h
        desktop/screens/connect_screen.cpp desktop/screens/connect_screen.h
        desktop/screens/how_to_play_screen.cpp desktop/screens/how_to_play_screen.h
        desktop/screens/leaderboard_screen.cpp desktop/screens/leaderboard_screen.h
        desktop/screens/match_screen.cpp desktop/screens/match_screen.h
        desktop/screens/menu_screen.cpp desktop/screens/menu_screen.h
        desktop/screens/overlay.cpp desktop/screens/overlay.h
        desktop/screens/play_screen.cpp desktop/screens/play_screen.h
        desktop/screens/practice_home_screen.cpp desktop/screens/practice_home_screen.h
        desktop/screens/practice_options_screen.cpp desktop/screens/practice_options_screen.h
        desktop/screens/practice_screen.cpp desktop/screens/practice_screen.h
        desktop/screens/result_screen.cpp desktop/screens/result_screen.h
        desktop/screens/review_screen.cpp desktop/screens/review_screen.h
        desktop/screens/room_screen.cpp desktop/screens/room_screen.h
        desktop/screens/screen.cpp desktop/screens/screen.h
        desktop/screens/split_screen.cpp desktop/screens/split_screen.h
        desktop/screens/statistics_screen.cpp desktop/screens/statistics_screen.h
        desktop/screens/type_in_screen.cpp desktop/screens/type_in_screen.h
        desktop/settings/settings.cpp desktop/settings/settings.h
        desktop/widgets/animator.cpp desktop/widgets/animator.h
        desktop/widgets/board_geometry.cpp desktop/widgets/board_geometry.h
        desktop/widgets/board_painting.cpp desktop/widgets/board_painting.h
        desktop/widgets/button.cpp desktop/widgets/button.h
        desktop/widgets/file_chooser.cpp desktop/widgets/file_chooser.h
        desktop/widgets/keypad.cpp desktop/widgets/keypad.h
        desktop/widgets/layouts.cpp desktop/widgets/layouts.h
        desktop/widgets/list_view.cpp desktop/widgets/list_view.h
        desktop/widgets/picture.h
        desktop/widgets/stepper.cpp desktop/widgets/stepper.h
        desktop/widgets/table.cpp desktop/widgets/table.h
        desktop/widgets/text.cpp desktop/widgets/text.h
        desktop/widgets/toggle.cpp desktop/widgets/toggle.h
    LINKS sudoduel_common sudoduel_lobby_server Qt6::Widgets)
add_executable(sudoduel desktop/main.cpp)
target_link_libraries(sudoduel PRIVATE sudoduel_desktop)

add_executable(sudoduel-lobby lobbyd/main.cpp lobbyd/process_setup.cpp lobbyd/process_setup.h)
target_link_libraries(sudoduel-lobby PRIVATE sudoduel_common sudoduel_lobby_server)

add_custom_target(programs DEPENDS sudoduel sudoduel-cli sudoduel-lobby)
