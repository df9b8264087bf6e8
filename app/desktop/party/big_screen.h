#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/party/views/party_view.h"
#include "net/time/clock.h"
#include "net/wire/live_messages.h"

namespace sudoduel {

class LiveStage;
class Podium;
class Text;
class TournamentBoard;

/// A tournament for a whole room, on a projector. It needs nobody: it turns its own pages, and keeps the
/// screen saver away.
class BigScreen : public Screen
{
    Q_OBJECT

public:
    static constexpr Millis timeOnAPage = 8s;

    explicit BigScreen(Clock &clock);

    /// Nobody's name is marked as their own here. The closest of `matches` comes first.
    void setView(const PartyView &view, const std::vector<LiveMatch> &matches);

signals:
    /// By the organiser, whose computer may be the one at the projector.
    void startRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString messageFor(const PartyView &view);
    static QString footerFor(const PartyView &view);
    void layOut();
    void turnPage();
    /// The way back is on show only for a moment after someone has touched the computer.
    void showWayBack();
    void hideWayBack();

    Clock &m_clock;
    Text *m_title;
    Text *m_stage;
    Text *m_time;
    TournamentBoard *m_board;
    Text *m_pageNumber;
    LiveStage *m_live;
    Podium *m_podium;
    Text *m_message;
    Text *m_downloadHint;
    Text *m_downloadAddress;
    Text *m_footer;
    Text *m_news;
    Button *m_back;
    Button *m_start;
    /// A bracket, and a list of those who have entered, take more of the width than standings.
    bool m_isBoardWide = false;
    std::shared_ptr<void> m_inhibition;
    std::unique_ptr<Timer> m_pageTimer;
    std::unique_ptr<Timer> m_backTimer;
};

} // namespace sudoduel
