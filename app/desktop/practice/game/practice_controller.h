#pragma once

#include "app/desktop/kit/preferences/settings.h"
#include "app/desktop/practice/hints/hint_ladder.h"
#include "app/files/save_file.h"
#include "net/time/clock.h"

#include <map>

namespace sudoduel {

/// Runs one practice game: makes and saves its moves, keeps its time, and decides which errors show.
class PracticeController : public QObject
{
    Q_OBJECT

public:
    /// The actions that change many cells at once.
    enum class Sweep : std::uint8_t { FillMarks, Rewind, Repair, ReturnToBookmark };

    PracticeController(Clock &clock, const DataFolder &folder, Settings &settings,
                       std::unique_ptr<SaveFile> file);
    ~PracticeController() override;

    const PracticeGame &game() const { return m_game; }
    const SavedGame &saved() const { return m_file->game(); }
    const SaveHeader &header() const { return m_file->game().header; }
    Grade grade() const { return m_grade; }
    HintLadder &ladder() { return m_ladder; }
    Settings &settings() const { return m_settings; }
    Millis elapsed() const;
    bool isPaused() const { return m_paused; }
    /// What the checking mode, or a check that was asked for, shows.
    SpotSet shownErrors() const;
    /// Empty while everything is saved.
    const QString &saveError() const { return m_saveError; }

    /// All of these do nothing while paused, and only travel() works once solved. The first three are for a
    /// Sudoku only.
    void write(CellSet cells, Tool tool, Digit digit);
    void erase(CellSet cells, Tool tool = Tool::Digit);
    /// Toggles the digit; with none, wipes the margin.
    void writeMargin(Unit line, std::optional<Digit> digit);
    /// Leaves clues alone.
    void enter(const SpotSet &spots, std::optional<Digit> value);
    void edit(const Sheet &sheet);
    void travel(practice::Travel travel);
    /// Only a Sudoku has marks to fill, and only a game with a bookmark can return to it.
    void sweep(Sweep kind);
    void setBookmark();
    void check();
    void askForHint(Rung rung, std::optional<Spot> selected);
    /// Takes the step that the third rung explained.
    void applyHint();

    void setPaused(bool paused);
    void setChecking(Checking checking);
    void setUniquenessHints(bool allowed);
    /// Saves the time, and the game itself if no move has yet. If false, saveError() says why.
    bool saveNow();
    /// Deletes the save.
    void abandon() { m_file->discard(); }

signals:
    /// Anything about the game but the time.
    void changed();
    void timeChanged();
    /// A delay has run out, and shownErrors() may have grown.
    void errorsChanged();
    /// These follow changed().
    /// With the wrong entries and the wrong marks.
    void checked(const sudoduel::SpotSet &wrong);
    void swept(sudoduel::PracticeController::Sweep kind, const sudoduel::Sheet &before);
    void filledByHint(const sudoduel::Answer &answer);
    void narrowedByHint(const sudoduel::CellHint &hint);

private:
    bool isPlayable() const { return !m_paused && !m_game.isSolved(); }
    void make(const decltype(PracticeMove::what) &what);
    void afterChange(const Entries &before);
    void awaitSlips();
    void showLadderPosition();
    void fill(const Answer &answer);
    void narrow(const CellHint &hint, const Candidates &candidates);
    void credit(const CellHint &hint);
    void creditFocus();
    void finish();
    void tick();

    Clock &m_clock;
    const DataFolder &m_folder;
    Settings &m_settings;
    std::unique_ptr<SaveFile> m_file;
    PracticeGame m_game;
    Grade m_grade;
    HintLadder m_ladder;
    bool m_paused = false;
    /// The timer's reading at the last tick, and the clock's.
    Millis m_counted{};
    Millis m_countedAt{};
    std::unique_ptr<Timer> m_tickTimer;
    /// When each entry made since the game was opened was made, on the clock.
    std::map<Spot, Millis> m_enteredAt;
    std::unique_ptr<Timer> m_slipTimer;
    SpotSet m_checked;
    QString m_saveError;
};

} // namespace sudoduel
