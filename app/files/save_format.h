#pragma once

#include "app/files/text/read_error.h"
#include "core/practice/practice_game.h"

namespace sudoduel {

/// The newest. Version 2 added tints and links.
constexpr int saveVersion = 2;

struct SaveHeader
{
    Puzzle puzzle;
    /// Empty for an ordinary puzzle; "daily 2026-01-31" for that day's.
    QString origin;
    /// Kept where working it out again would be slow.
    std::optional<Grade> knownGrade;

    Grade grade() const { return knownGrade ? *knownGrade : puzzle.grade(); }
};

/// A practice game as it is saved: JSON Lines, the header and then one move a line.
struct SavedGame
{
    SaveHeader header;
    std::vector<PracticeMove> moves;

    PracticeGame play() const;
    /// The oldest that has all its moves.
    int version() const;
};

/// The oldest version that has such a move.
int versionFor(const PracticeMove &move);

/// Each with its line ending.
QByteArray formatLine(const SaveHeader &header, int version = 1);
QByteArray formatLine(const PracticeMove &move);
/// In the oldest version that has all its moves, so that earlier releases open what they can.
QByteArray formatSave(const SavedGame &game);

/// The puzzle has one solution. A last line that was cut short is ignored.
ReadResult<SavedGame> parseSave(const QString &text);
/// Whether a file that parseSave() refuses is whole, but from a later version.
bool isNewerSave(const QString &text);

} // namespace sudoduel
