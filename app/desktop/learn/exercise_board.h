#pragma once

#include "app/desktop/practice/sudoku/practice_board.h"
#include "core/learn/attempt.h"

namespace sudoduel {

/// Draws an exercise, with as much of its answer as has been found or shown.
class ExerciseBoard : public PracticeBoard
{
    Q_OBJECT

public:
    ExerciseBoard();

    void setAttempt(const Attempt &attempt);
    /// Draws a chain only as far as that link; nothing for all of it.
    void walkTo(std::optional<int> link);
    /// Lights a digit's candidates, until another is lit.
    void light(std::optional<Digit> digit);

    QString textAt(GridPlace place) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// What a practice board has no way to show.
    struct Overlay
    {
        CellSet shaded;
        std::optional<Cell> outlined;
        std::vector<Candidate> struck;
        /// Has a strong link to the first that is struck.
        std::optional<Candidate> linked;
    };

    static Overlay overlayOf(const Attempt &attempt);
    void paintStruck(QPainter &painter, Candidate candidate) const;
    void paintLink(QPainter &painter, Candidate from, Candidate to) const;
    QRectF rectOf(Candidate candidate) const;

    Face m_shown;
    Overlay m_overlay;
};

} // namespace sudoduel
