#pragma once

#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/puzzle_file.h"
#include "app/files/replay_file.h"

#include <variant>

namespace sudoduel {

using OpenedFile = std::variant<PuzzleRecords, Replay, BinaryRecords>;

/// Whatever a user may hand the game, told apart by content.
inline ReadResult<OpenedFile> parseAnyFile(const QString &text)
{
    const auto opened = [](auto content) { return OpenedFile(std::move(content)); };
    if (looksLikeReplay(text))
        return parseReplay(text).map(opened);
    return looksLikeBinaryPuzzles(text) ? parseBinaryPuzzles(text).map(opened)
                                        : parsePuzzles(text).map(opened);
}

} // namespace sudoduel
