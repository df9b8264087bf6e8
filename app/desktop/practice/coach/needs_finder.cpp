#include "app/desktop/practice/coach/needs_finder.h"

#include "core/match/review.h"
#include "core/practice/practice_searches.h"

namespace sudoduel {

void NeedsFinder::start(const SavedGame &game, bool allowsUniqueness)
{
    if (game.header.puzzle.sudoku())
        search([game] { return searchesOf(*game.header.puzzle.sudoku(), game.moves); }, allowsUniqueness);
}

void NeedsFinder::start(const Replay &replay, SeatIndex seat, bool allowsUniqueness)
{
    if (ruleOf(replay.setup.mode).play == Play::Race)
        search([replay, seat] { return searchesOf(replay, seat); }, allowsUniqueness);
}

void NeedsFinder::search(const std::function<std::vector<DigitSearch>()> &searches, bool allowsUniqueness)
{
    m_task.start([=, this](const std::stop_token &stop, const BackgroundTask::Post &post) {
        post([this, needs = needsOf(searches(), allowsUniqueness, stop)] { emit found(needs); });
    });
}

} // namespace sudoduel
