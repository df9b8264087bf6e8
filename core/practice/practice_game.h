#pragma once

#include "core/practice/cleaned_marks.h"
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
    MarkDrawing::Changes drawing;

    static Edit between(const Sheet &before, const Sheet &after);
    bool isEmpty() const { return cells.empty() && margins.empty() && drawing.empty(); }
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
    /// The empty cells of a Sudoku whose centre marks lack their answer, with no entry to blame.
    SpotSet wrongMarks() const { return wrongMarksIn(sheet()); }

    /// `next` with the marks back that were cleaned by entries which it no longer has.
    Sheet withCleanedMarksBack(const Sheet &next) const { return m_cleaned[m_step].givenBack(next); }
    /// For a Sudoku: with all marks filled in, and the wrong ones filled in afresh.
    Sheet withMarksFilledIn() const;

    bool canUndo() const { return m_step > 0; }
    bool canRedo() const { return m_step + 1 < std::ssize(m_history); }
    /// Nothing if there is no bookmark, or an edit has cut its step off.
    std::optional<practice::Travel> toBookmark() const;
    /// What was written when the bookmark was set. It outlasts its step.
    const std::optional<Sheet> &bookmarkedSheet() const { return m_bookmarkedSheet; }
    /// To the latest step with no wrong entry and no wrong marks.
    practice::Travel rewind() const;
    /// Without the wrong entries, and those that followed at once only thanks to them. Marks that the
    /// removed entries cleaned away come back, and wrong marks become all the cell's candidates.
    Sheet repaired() const;

private:
    void edit(const practice::Edit &change);
    Entries boardOf(const Sheet &sheet) const;
    SpotSet wrongEntriesIn(const Sheet &sheet) const;
    SpotSet wrongMarksIn(const Sheet &sheet) const;
    Position positionOf(const Sheet &sheet) const;
    Sheet withWrongMarksRenewed(Sheet sheet) const;
    int stepOfEntry(Spot spot) const;

    Puzzle m_puzzle;
    Entries m_clues;
    std::vector<Spot> m_open;
    Entries m_solution;
    std::deque<Sheet> m_history{Sheet()};
    /// One for each sheet of the history.
    std::deque<CleanedMarks> m_cleaned{CleanedMarks()};
    int m_step = 0;
    std::optional<int> m_bookmark;
    std::optional<Sheet> m_bookmarkedSheet;
    PerCell<DigitSet> m_proved;
    Millis m_elapsed{};
    int m_hintsTaken = 0;
};

} // namespace sudoduel
