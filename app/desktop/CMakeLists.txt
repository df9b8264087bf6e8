sudoduel_add_library(sudoduel_desktop MOC
    SOURCES
        access/accessible_cell.cpp access/accessible_cell.h
        access/accessible_grid.cpp access/accessible_grid.h
        access/announcement.cpp access/announcement.h
        access/assistance.cpp access/assistance.h
        access/cell_speech.cpp access/cell_speech.h
        access/grid_widget.cpp access/grid_widget.h
        access/match_announcer.cpp access/match_announcer.h
        access/match_speech.cpp access/match_speech.h
        audio/audio_device.h
        audio/match_sounds.cpp audio/match_sounds.h
        audio/mixer.cpp audio/mixer.h
        audio/music.cpp audio/music.h
        audio/practice_sounds.cpp audio/practice_sounds.h
        audio/recipes.cpp audio/recipes.h
        audio/sound.h
        audio/speaker.cpp audio/speaker.h
        audio/synth.cpp audio/synth.h
        audio/volumes.h
        binary/binary_board.cpp binary/binary_board.h
        binary/binary_explanation.cpp binary/binary_explanation.h
        binary/binary_face.h
        binary/binary_geometry.cpp binary/binary_geometry.h
        binary/binary_painting.cpp binary/binary_painting.h
        binary/binary_rules.cpp binary/binary_rules.h
        binary/binary_rules_page.cpp binary/binary_rules_page.h
        binary/binary_speech.cpp binary/binary_speech.h
        binary/binary_workspace.cpp binary/binary_workspace.h
        context.h
        controllers/background_task.cpp controllers/background_task.h
        controllers/game_controller.cpp controllers/game_controller.h
        controllers/hint_ladder.cpp controllers/hint_ladder.h
        controllers/lobby_controller.cpp controllers/lobby_controller.h
        controllers/match_report.h
        controllers/player_controller.cpp controllers/player_controller.h
        controllers/practice_controller.cpp controllers/practice_controller.h
        devices.cpp devices.h
        flows/connect_flow.cpp flows/connect_flow.h
        flows/flow.h
        flows/local_game.h
        flows/play_flow.cpp flows/play_flow.h
        flows/practice_flow.cpp flows/practice_flow.h
        flows/replay_flow.cpp flows/replay_flow.h
        flows/room_flow.cpp flows/room_flow.h
        input/bindings.cpp input/bindings.h
        input/board_input.cpp input/board_input.h
        input/control.h
        input/gamepads.cpp input/gamepads.h
        input/input_wording.cpp input/input_wording.h
        input/key_map.cpp input/key_map.h
        input/keyboard_layout.h
        input/pad_button.h
        input/pad_source.h
        input/physical_key.cpp input/physical_key.h
        input/presets.cpp input/presets.h
        lobby/lobby_panel.cpp lobby/lobby_panel.h
        lobby/lobby_status.h
        look/chalk_style.cpp look/chalk_style.h
        look/icons.cpp look/icons.h
        look/language.cpp look/language.h
        look/look.h
        look/mode_wording.cpp look/mode_wording.h
        look/outcome_wording.cpp look/outcome_wording.h
        look/painting.cpp look/painting.h
        look/palettes.cpp look/palettes.h
        look/stamp.cpp look/stamp.h
        look/theme.cpp look/theme.h
        look/verbatim.h
        look/wording.cpp look/wording.h
        main_window.cpp main_window.h
        match/ability_card.cpp match/ability_card.h
        match/chat_box.cpp match/chat_box.h
        match/duel_board.cpp match/duel_board.h
        match/effect_painting.cpp match/effect_painting.h
        match/effect_strip.cpp match/effect_strip.h
        match/hurry.h
        match/lasting_marks.cpp match/lasting_marks.h
        match/match_clock.cpp match/match_clock.h
        match/match_feed.cpp match/match_feed.h
        match/match_pane.h
        match/mode_picture.cpp match/mode_picture.h
        match/player_controls.cpp match/player_controls.h
        match/player_header.cpp match/player_header.h
        match/player_panel.cpp match/player_panel.h
        match/progress_chart.cpp match/progress_chart.h
        match/room_terms.cpp match/room_terms.h
        match/seat_card.cpp match/seat_card.h
        match/seat_grid.cpp match/seat_grid.h
        match/sharing.cpp match/sharing.h
        match/small_panel.cpp match/small_panel.h
        match/table_pane.cpp match/table_pane.h
        match/teams_pane.cpp match/teams_pane.h
        popups/choice_card.cpp popups/choice_card.h
        popups/letter_board.cpp popups/letter_board.h
        popups/overlay.cpp popups/overlay.h
        popups/popup.cpp popups/popup.h
        popups/progress_card.cpp popups/progress_card.h
        practice/collection.cpp practice/collection.h
        practice/explanation.cpp practice/explanation.h
        practice/help_panel.cpp practice/help_panel.h
        practice/hint_message.cpp practice/hint_message.h
        practice/hint_painting.cpp practice/hint_painting.h
        practice/message.h
        practice/message_panel.cpp practice/message_panel.h
        practice/practice_board.cpp practice/practice_board.h
        practice/printing.cpp practice/printing.h
        practice/puzzle_chooser.cpp practice/puzzle_chooser.h
        practice/puzzle_picture.cpp practice/puzzle_picture.h
        practice/sudoku_workspace.cpp practice/sudoku_workspace.h
        practice/workspace.cpp practice/workspace.h
        review/moment_wording.cpp review/moment_wording.h
        review/replay_list.cpp review/replay_list.h
        screens/match/match_screen.cpp screens/match/match_screen.h
        screens/match/result_screen.cpp screens/match/result_screen.h
        screens/match/split_screen.cpp screens/match/split_screen.h
        screens/match/watch_screen.cpp screens/match/watch_screen.h
        screens/menu/how_to_play_screen.cpp screens/menu/how_to_play_screen.h
        screens/menu/menu_screen.cpp screens/menu/menu_screen.h
        screens/menu/settings_screen.cpp screens/menu/settings_screen.h
        screens/pad_navigation.cpp screens/pad_navigation.h
        screens/play/abilities_screen.cpp screens/play/abilities_screen.h
        screens/play/connect_screen.cpp screens/play/connect_screen.h
        screens/play/leaderboard_screen.cpp screens/play/leaderboard_screen.h
        screens/play/mode_list_screen.cpp screens/play/mode_list_screen.h
        screens/play/mode_setup_screen.cpp screens/play/mode_setup_screen.h
        screens/play/play_screen.cpp screens/play/play_screen.h
        screens/play/room_screen.cpp screens/play/room_screen.h
        screens/play/same_screen_setup_screen.cpp screens/play/same_screen_setup_screen.h
        screens/practice/collection_screen.cpp screens/practice/collection_screen.h
        screens/practice/practice_home_screen.cpp screens/practice/practice_home_screen.h
        screens/practice/practice_options_screen.cpp screens/practice/practice_options_screen.h
        screens/practice/practice_screen.cpp screens/practice/practice_screen.h
        screens/practice/statistics_screen.cpp screens/practice/statistics_screen.h
        screens/practice/type_in_screen.cpp screens/practice/type_in_screen.h
        screens/replay/playback_screen.cpp screens/replay/playback_screen.h
        screens/replay/replays_screen.cpp screens/replay/replays_screen.h
        screens/replay/review_screen.cpp screens/replay/review_screen.h
        screens/screen.cpp screens/screen.h
        settings/bindings_page.cpp settings/bindings_page.h
        settings/checking.h
        settings/general_page.cpp settings/general_page.h
        settings/presets_page.cpp settings/presets_page.h
        settings/setting_formats.h
        settings/settings.cpp settings/settings.h
        settings/settings_file.cpp settings/settings_file.h
        settings/stored_bindings.cpp settings/stored_bindings.h
        settings/trigger_prompt.cpp settings/trigger_prompt.h
        widgets/animator.cpp widgets/animator.h
        widgets/board_geometry.cpp widgets/board_geometry.h
        widgets/board_painting.cpp widgets/board_painting.h
        widgets/button.cpp widgets/button.h
        widgets/file_chooser.cpp widgets/file_chooser.h
        widgets/key_table.cpp widgets/key_table.h
        widgets/keypad.cpp widgets/keypad.h
        widgets/layouts.cpp widgets/layouts.h
        widgets/list_view.cpp widgets/list_view.h
        widgets/notice_bar.cpp widgets/notice_bar.h
        widgets/picture.h
        widgets/stepper.cpp widgets/stepper.h
        widgets/table.cpp widgets/table.h
        widgets/tabs.cpp widgets/tabs.h
        widgets/text.cpp widgets/text.h
        widgets/toggle.cpp widgets/toggle.h
    LINKS sudoduel_common sudoduel_lobby_server sudoduel_translations Qt6::Widgets)

# sudoduel_use_optional(library WITH files... WITHOUT files... [LINKS targets...]) picks one of two implementations. The
# one without the library is compiled regardless, so that it cannot rot.
function(sudoduel_use_optional library)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITH;WITHOUT;LINKS")
    sudoduel_add_library(sudoduel_without_${library} SOURCES ${arg_WITHOUT} LINKS Qt6::Gui)
    if(TARGET PkgConfig::${library})
        sudoduel_add_library(sudoduel_with_${library} SOURCES ${arg_WITH} LINKS Qt6::Gui)
        target_include_directories(sudoduel_with_${library} SYSTEM PRIVATE ${${library}_INCLUDE_DIRS})
        target_link_libraries(sudoduel_with_${library} PRIVATE ${arg_LINKS})
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_with_${library})
    else()
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_without_${library})
    endif()
endfunction()

sudoduel_use_optional(Sdl
    WITH audio/sdl_audio_device.cpp input/sdl_pad_source.cpp sdl_library.cpp sdl_library.h
    WITHOUT audio/null_audio_device.cpp input/null_pad_source.cpp)
sudoduel_use_optional(Xkb
    WITH input/xkb_keyboard_layout.cpp
    WITHOUT input/null_keyboard_layout.cpp
    LINKS PkgConfig::Xkb)

add_executable(sudoduel main.cpp)
target_link_libraries(sudoduel PRIVATE sudoduel_desktop)
