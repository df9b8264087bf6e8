#pragma once

#include "app/files/text/read_error.h"
#include "app/files/text/replay_mark.h"
#include "core/match/command.h"

namespace sudoduel {

/// The newest that can be read. Version 2 names its ruleset; a Classic replay stays at 1, which every release
/// opens.
constexpr int replayVersion = 2;

/// JSON Lines: the setup, then one command a line.
QByteArray formatReplay(const Replay &replay);

/// The setup is valid and the commands are in order. A last line that was cut short is ignored.
ReadResult<Replay> parseReplay(const QString &text);
ReadResult<Replay> readReplayFile(const QString &path);

} // namespace sudoduel
