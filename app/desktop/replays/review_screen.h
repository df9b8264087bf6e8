#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/match/controllers/match_report.h"
#include "app/desktop/practice/coach/needs_finder.h"
#include "app/desktop/practice/hints/hint_ladder.h"
#include "core/match/review.h"
#include "core/practice/sheet.h"

namespace sudoduel {

struct Context;
class PracticeBoard;
class Stepper;
class Table;
class Text;

/// Where each player lost time: their moments, for each the board with its hint grid, and what their moves
/// needed.
class ReviewScreen : public Screen
{
    Q_OBJECT

public:
    /// Starts on the longest pause of the report's own seat.
    ReviewScreen(const MatchReport &report, const Context &context);

signals:
    void practiceRequested(const sudoduel::Grid &clues, const sudoduel::Sheet &sheet,
                           sudoduel::Millis elapsed);
    void drillRequested(sudoduel::Topic topic);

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

    Replay m_replay;
    Setup m_setup;
    std::optional<SeatIndex> m_self;
    std::vector<SeatReview> m_reviews;
    SeatIndex m_seat;
    HintLadder m_ladder;
    bool m_allowsUniqueness;
    NeedsFinder m_finder;
    Text *m_pace;
    Text *m_needs;
    Table *m_moments;
    Text *m_story;
    PracticeBoard *m_board;
    Text *m_legend;
    Button *m_practise;
};

} // namespace sudoduel
