#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/match/controllers/match_report.h"
#include "app/desktop/match/panels/seat_card.h"
#include "core/match/match.h"

namespace sudoduel {

class Text;

/// Who won and why, how the race went, and one thing to do better.
class ResultScreen : public Screen
{
    Q_OBJECT

public:
    enum class Rematch : std::uint8_t { Impossible, Possible, Offered, Requested };

    /// `hasRoom` offers a way back to the room.
    ResultScreen(const MatchReport &report, bool hasRoom);

    void setRematch(Rematch state, const QString &status);
    /// The running score, and what the rematch is called in a series. Either may be empty.
    void setSeries(const QString &score, const QString &rematch);
    void setRatingNote(const QString &note);
    /// Puts another action before the rematch, as the main one.
    void leadOn(const QString &text);

signals:
    void onwardRequested();
    void rematchRequested();
    void reviewRequested();
    void playbackRequested();
    void roomRequested();

protected:
    /// R asks for a rematch, wherever the focus is.
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// The places of a race, and otherwise a card for each seat over the chart.
    static QLayout *standingsOf(const Replay &replay, const Match &match, SeatIndex own);
    static std::vector<SeatCard::Face> facesOf(const Match &match, SeatIndex own);
    static SeatCard::Face cardOf(const MatchState &state, SeatIndex seat, Millis end, SeatIndex own);

    Button *m_onward;
    Button *m_rematch;
    /// Where the focus goes when there can be no rematch.
    Button *m_next = nullptr;
    Text *m_status;
    Text *m_rating;
    Text *m_series;
    QString m_rematchText;
};

} // namespace sudoduel
