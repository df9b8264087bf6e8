#pragma once

#include "app/desktop/kit/tasks/background_task.h"
#include "app/files/save_format.h"
#include "core/learn/needs.h"
#include "core/match/command.h"

namespace sudoduel {

/// Works out in the background what a game's moves needed. Starting on another game, cancelling or being
/// destroyed stops that, and nothing is reported.
class NeedsFinder : public QObject
{
    Q_OBJECT

public:
    /// Only a Sudoku has needs, and only a match in which everyone races to fill a grid.
    void start(const SavedGame &game, bool allowsUniqueness);
    void start(const Replay &replay, SeatIndex seat, bool allowsUniqueness);
    void cancel() { m_task.cancel(); }

signals:
    void found(const std::vector<sudoduel::Need> &needs);

private:
    void search(const std::function<std::vector<DigitSearch>()> &searches, bool allowsUniqueness);

    BackgroundTask m_task;
};

} // namespace sudoduel
