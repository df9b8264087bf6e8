#pragma once

#include "app/desktop/kit/tasks/background_task.h"
#include "core/practice/help.h"

namespace sudoduel {

enum class Rung : std::uint8_t { None, Where, What, Why, Fill };

constexpr Rung rungAfter(Rung rung)
{
    return rung == Rung::Fill ? rung : static_cast<Rung>(static_cast<int>(rung) + 1);
}

/// Help for one position of any puzzle, a rung at a time. Searches run in the background, and a new
/// position takes every hint for the old one away at once.
class HintLadder : public QObject
{
    Q_OBJECT

public:
    void setPosition(const PracticePosition &position);
    /// The rungs above the first are about `selected` if it is shaded, or else an easiest cell.
    void climbTo(Rung rung, std::optional<Spot> selected);
    /// Turns to another shaded cell, on the same rung.
    void lookAt(Spot spot);
    /// Shows the third rung's chain as far as that link, or else whole.
    void walkTo(std::optional<int> link);
    void close() { setPosition(m_position); }
    /// Closes it for a pause, after which bringBack() climbs to where it was.
    void putAside();
    void bringBack();

    const PracticePosition &position() const { return m_position; }
    Rung rung() const { return m_rung; }
    /// Null until the search has something to show.
    const Hints *hints() const { return m_hints ? &*m_hints : nullptr; }
    /// Which of their cells is being explained; nothing below the second rung.
    std::optional<std::size_t> focus() const;
    /// The hint for that cell, if the puzzle is a Sudoku.
    const CellHint *sudokuHint() const;
    std::optional<int> link() const { return m_link; }

signals:
    void changed();
    /// The last rung ends in one of these: a value to write, or a step whose targets are to go.
    void answered(const sudoduel::Answer &answer);
    void narrowed(const sudoduel::CellHint &hint, const sudoduel::Candidates &candidates);

private:
    std::optional<std::size_t> shadeAt(std::optional<Spot> spot) const;
    void searchForHints();
    void finishClimb();

    PracticePosition m_position;
    Rung m_rung = Rung::None;
    Rung m_rungAside = Rung::None;
    std::optional<Hints> m_hints;
    std::optional<Spot> m_selected;
    std::optional<int> m_link;
    BackgroundTask m_hintSearch;
};

} // namespace sudoduel
