#pragma once

#include "core/practice/puzzle.h"

#include <QString>

#include <tl/expected.hpp>

#include <functional>
#include <vector>

namespace sudoduel {

constexpr int mostPrintedPuzzles = 2000;

/// A PDF of A4 pages: a single puzzle large, or else six to a page, each with its number and grade.
/// Or a message for the user, if there are too many. `onProgress` is told how many are done.
tl::expected<QByteArray, QString> printPuzzles(const std::vector<Puzzle> &puzzles,
                                               const std::function<void(int)> &onProgress = {});
/// The same for one puzzle whose grade is known, which takes no search.
QByteArray printPuzzle(const Puzzle &puzzle, Grade grade);

} // namespace sudoduel
