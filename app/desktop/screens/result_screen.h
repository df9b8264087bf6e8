#pragma once

#include "app/desktop/controllers/match_report.h"
#include "app/desktop/screens/screen.h"
#include "core/match/match.h"

namespace sudoduel {

class Text;

/// Who won and why, and how the race went.
class ResultScreen : public Screen
{
    Q_OBJECT

public:
    enum class Rematch : std::uint8_t { Impossible, Possible, Offered, Requested };

    /// `hasRoom` offers a way back to the room.
    ResultScreen(const MatchReport &report, bool hasRoom);

    void setRematch(Rematch state, const QString &status);
    void setRatingNote(const QString &note);

signals:
    void rematchRequested();
    void reviewRequested();
    void playbackRequested();
    void roomRequested();

private:
    static QString headline(const Match &match, std::optional<SeatIndex> self);
    static QString explanation(const Match &match);

    Button *m_rematch;
    Button *m_review;
    Text *m_status;
    Text *m_rating;
};

} // namespace sudoduel
