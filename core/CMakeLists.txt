# Plain C++: no Qt, no clock, no I/O and no text for users.
sudoduel_add_library(sudoduel_core
    SOURCES
        aquarium/generator.cpp aquarium/generator.h
        aquarium/model.cpp aquarium/model.h
        aquarium/solver.cpp aquarium/solver.h
        aquarium/tanks.cpp aquarium/tanks.h
        binairo/generator.cpp binairo/generator.h
        binairo/model.cpp binairo/model.h
        binairo/solver.cpp binairo/solver.h
        binary/deducer.cpp binary/deducer.h
        binary/generation.h
        binary/generator.cpp binary/generator.h
        binary/grading.cpp binary/grading.h
        binary/hints.cpp binary/hints.h
        binary/line_board.h
        binary/line_search.cpp binary/line_search.h
        binary/model.cpp binary/model.h
        binary/puzzle.cpp binary/puzzle.h
        binary/rule.cpp binary/rule.h
        binary/solver.cpp binary/solver.h
        binary/total_check.cpp binary/total_check.h
        bot/ability_choice.cpp bot/ability_choice.h
        bot/bot.cpp bot/bot.h
        bot/cell_choice.cpp bot/cell_choice.h
        bot/decision.h
        bot/race_bot.cpp bot/race_bot.h
        bot/skill.h
        bot/sudokill_choice.cpp bot/sudokill_choice.h
        bot/turn_bot.cpp bot/turn_bot.h
        deduction/chain_search.cpp deduction/chain_search.h
        deduction/constraint.h
        deduction/easiest.cpp deduction/easiest.h
        deduction/exact_search.cpp deduction/exact_search.h
        deduction/problem.cpp deduction/problem.h
        deduction/proof.cpp deduction/proof.h
        match/ability.h
        match/ability_rules.cpp match/ability_rules.h
        match/command.h
        match/departure.cpp match/departure.h
        match/event.h
        match/gesture.h
        match/grid_moves.cpp match/grid_moves.h
        match/match.cpp match/match.h
        match/match_state.h
        match/mode.h
        match/outcome.h
        match/race_rules.cpp match/race_rules.h
        match/review.cpp match/review.h
        match/rules.cpp match/rules.h
        match/scored_rules.cpp match/scored_rules.h
        match/scoring.cpp match/scoring.h
        match/seat_view.cpp match/seat_view.h
        match/setup.cpp match/setup.h
        match/state_hash.cpp match/state_hash.h
        match/sudokill_rules.cpp match/sudokill_rules.h
        match/timeline.cpp match/timeline.h
        match/turn_order.cpp match/turn_order.h
        practice/daily.h
        practice/help.cpp practice/help.h
        practice/new_puzzle.cpp practice/new_puzzle.h
        practice/practice_game.cpp practice/practice_game.h
        practice/puzzle.cpp practice/puzzle.h
        practice/sheet.cpp practice/sheet.h
        puzzle/bit_count.h
        puzzle/cell.cpp puzzle/cell.h
        puzzle/cell_set.h
        puzzle/digit.h
        puzzle/grid.cpp puzzle/grid.h
        puzzle/kind.h
        puzzle/random.h
        puzzle/small_set.h
        puzzle/spot.cpp puzzle/spot.h
        puzzle/unit.cpp puzzle/unit.h
        ranking/match_queue.cpp ranking/match_queue.h
        ranking/pace_rule.cpp ranking/pace_rule.h
        ranking/rating.cpp ranking/rating.h
        ranking/team_split.cpp ranking/team_split.h
        sudoku/bands.cpp sudoku/bands.h
        sudoku/candidates.cpp sudoku/candidates.h
        sudoku/completion.cpp sudoku/completion.h
        sudoku/disguise.cpp sudoku/disguise.h
        sudoku/fill_level.cpp sudoku/fill_level.h
        sudoku/generator.cpp sudoku/generator.h
        sudoku/grading.cpp sudoku/grading.h
        sudoku/hints.cpp sudoku/hints.h
        sudoku/model.cpp sudoku/model.h
        sudoku/singles.cpp sudoku/singles.h
        sudoku/solver.cpp sudoku/solver.h
        sudoku/technique.cpp sudoku/technique.h
        sudoku/technique_solver.cpp sudoku/technique_solver.h
        sudoku/techniques/finders.h
        sudoku/techniques/fish.cpp
        sudoku/techniques/intersections.cpp
        sudoku/techniques/single_digit.cpp
        sudoku/techniques/subsets.cpp
        sudoku/techniques/unique_rectangle.cpp
        sudoku/techniques/wings.cpp
        vocabulary.h
    LINKS)
