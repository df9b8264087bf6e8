#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/match/controllers/match_report.h"
#include "app/desktop/practice/hints/hint_ladder.h"
#include "core/match/review.h"
#include "core/practice/sheet.h"

namespace sudoduel {

class PracticeBoard;
class Stepper;
class Table;
class Text;

/// Where each player lost time: their moments, and for each the board with its hint grid.
class ReviewScreen : public Screen
{
    Q_OBJECT

public:
    /// Starts on the longest pause of the report's own seat.
    explicit ReviewScreen(const MatchReport &report);

signals:
    void practiceRequested(const sudoduel::Grid &clues, const sudoduel::Sheet &sheet,
                           sudoduel::Millis elapsed);

private:
    Stepper *playerSwitch();
    void showSeat(SeatIndex seat);
    void showMoment();
    void showBoard();
    void requestPractice();
    /// Null if the seat has none.
    const Moment *currentMoment() const;
    /// The seat's own, or those of the teammate whom it was helping at the current moment.
    const Grid &clues() const;

    Setup m_setup;
    std::optional<SeatIndex> m_self;
    std::vector<SeatReview> m_reviews;
    SeatIndex m_seat;
    HintLadder m_ladder;
    Text *m_pace;
    Table *m_moments;
    Text *m_story;
    PracticeBoard *m_board;
    Text *m_legend;
    Button *m_practise;
};

} // namespace sudoduel
