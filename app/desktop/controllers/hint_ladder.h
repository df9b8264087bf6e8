#pragma once

#include "app/desktop/controllers/background_task.h"
#include "core/sudoku/hints.h"

namespace sudoduel {

enum class Rung : std::uint8_t { None, Where, What, Why, Fill };

/// Help for one position, a rung at a time. Searches run in the background, and a new position
/// takes every hint for the old one away at once.
class HintLadder : public QObject
{
    Q_OBJECT

public:
    void setPosition(const Position &position);
    /// The rungs above the first are about `selected` if it is shaded, or else an easiest cell.
    void climbTo(Rung rung, std::optional<Cell> selected);
    /// Turns to another shaded cell, on the same rung.
    void lookAt(Cell cell);
    void close() { setPosition(m_position); }

    Rung rung() const { return m_rung; }
    /// Null until the search has something to show.
    const HintGrid *grid() const { return m_grid ? &*m_grid : nullptr; }
    /// Null below the second rung.
    const CellHint *focus() const;

signals:
    void changed();
    /// The answer to the last rung.
    void digitFound(const sudoduel::NextDigit &next);

private:
    void searchForHints();
    void searchForDigit();

    Position m_position;
    Rung m_rung = Rung::None;
    std::optional<HintGrid> m_grid;
    std::optional<Cell> m_selected;
    BackgroundTask m_hintSearch;
    BackgroundTask m_digitSearch;
};

} // namespace sudoduel
