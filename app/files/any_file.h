#pragma once

#include "app/files/puzzle_file.h"
#include "app/files/replay_file.h"

#include <variant>

namespace sudoduel {

using OpenedFile = std::variant<PuzzleRecords, Replay>;

/// Whatever a user may hand the game, told apart by content.
inline ReadResult<OpenedFile> parseAnyFile(const QString &text)
{
    const auto opened = [](auto content) { return OpenedFile(std::move(content)); };
    return looksLikeReplay(text) ? parseReplay(text).map(opened) : parsePuzzles(text).map(opened);
}

} // namespace sudoduel
