#pragma once

#include "app/files/replay_file.h"
#include "tests/support/game_window.h"

#include <QDir>

namespace sudoduel::test {

/// The window must have saved one. Of several, it is the last by name.
inline Replay savedReplay(const GameWindow &game)
{
    const QFileInfoList saved = QDir(game.folder.filePath("replays")).entryInfoList(QDir::Files);
    return readReplayFile(saved.value(saved.size() - 1).filePath()).value();
}

inline Outcome savedOutcome(const GameWindow &game)
{
    return Match::after(savedReplay(game)).finalOutcome();
}

} // namespace sudoduel::test
