#pragma once

#include "core/practice/help.h"
#include "core/practice/sheet.h"
#include "core/vocabulary.h"

#include <deque>
#include <variant>

namespace sudoduel {

namespace practice {

/// One step of the undo history: the new content of whatever changed.
struct Edit
{
    std::vector<std::pair<Spot, CellNotes>> cells;
    std::vector<std::pair<Unit, DigitSet>> margins;

    static Edit between(const Sheet &before, const Sheet &after);
    bool isEmpty() const { return cells.empty() && margins.empty(); }
};

/// Undo if negative, and redo if positive.
struct Travel
{
    int steps = 0;
};

/// Puts the bookmark at the present step.
struct Bookmark
{};

/// With no candidates, the player asked for a hint. With some, a hint has proved them impossible.
struct Hinted
{
    std::vector<Candidate> proved;
};

/// Only time has passed.
struct Wait
{};

} // namespace practice

struct PracticeMove
{
    /// On the game's timer.
    Millis at{};
    std::variant<practice::Edit, practice::Travel, practice::Bookmark, practice::Hinted, practice::Wait> what;
};

/// A puzzle and the moves made on it so far. Like a match, it is rebuilt by applying them again.
class PracticeGame
{
public:
    /// The oldest steps are forgotten beyond this.
    static constexpr int longestHistory = 10'000;

    /// It must have exactly one solution.
    explicit PracticeGame(const Puzzle &puzzle);

    /// Any move is safe: travel stops at the ends of the history, and what cannot be written is left out.
    void apply(const PracticeMove &move);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Sheet &sheet() const { return m_history[m_step]; }
    /// The clues and the entries together.
    Entries board() const { return boardOf(sheet()); }
    PracticePosition position() const;
    /// How many cells have an entry, and how many can.
    int filledCount() const;
    int openCount() const { return static_cast<int>(m_open.size()); }
    Millis elapsed() const { return m_elapsed; }
    int hintsTaken() const { return m_hintsTaken; }
    bool isSolved() const;
    SpotSet wrongEntries() const { return wrongEntriesIn(sheet()); }

    bool canUndo() const { return m_step > 0; }
    bool canRedo() const { return m_step + 1 < std::ssize(m_history); }
    /// Nothing if there is no bookmark, or an edit has cut its step off.
    std::optional<practice::Travel> toBookmark() const;
    /// To the latest step with no wrong entry.
    practice::Travel rewind() const;
    /// Without the wrong entries, and those that followed at once only thanks to them. Marks that the
    /// removed entries cleaned away come back.
    Sheet repaired() const;

private:
    void edit(const practice::Edit &change);
    Entries boardOf(const Sheet &sheet) const;
    SpotSet wrongEntriesIn(const Sheet &sheet) const;
    int stepOfEntry(Spot spot) const;

    Puzzle m_puzzle;
    Entries m_clues;
    std::vector<Spot> m_open;
    Entries m_solution;
    std::deque<Sheet> m_history{Sheet()};
    int m_step = 0;
    std::optional<int> m_bookmark;
    PerCell<DigitSet> m_proved;
    Millis m_elapsed{};
    int m_hintsTaken = 0;
};

} // namespace sudoduel
