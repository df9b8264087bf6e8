#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/party/views/party_view.h"
#include "net/time/clock.h"

namespace sudoduel {

class FirewallHint;
class Podium;
class Text;
class Toggle;
class TournamentBoard;

/// Where entrants wait between their matches: how things stand, and what happens next. The organiser has
/// more buttons, and only those that can do something now are on show.
class TournamentScreen : public Screen
{
    Q_OBJECT

public:
    /// In the order of their buttons.
    enum class Request : std::uint8_t {
        Start,
        Resume,
        Join,
        Export,
        AddBots,
        Pause,
        SitOut,
        Correct,
        Remove,
        End,
        StartAnother,
        BigScreen,
    };

    explicit TournamentScreen(Clock &clock);

    void setView(const PartyView &view);

signals:
    void requested(sudoduel::TournamentScreen::Request request);
    /// The organiser has turned the download page on or off.
    void sharingRequested(bool on);

protected:
    void showEvent(QShowEvent *event) override;

private:
    static constexpr std::size_t requestCount = indexOf(Request::BigScreen) + 1;

    static bool isOffered(Request request, const PartyView &view);
    void showSharing(const PartyView &view);
    void offer(const PartyView &view);
    Button &buttonFor(Request request) const { return *m_buttons[indexOf(request)]; }

    Clock &m_clock;
    Text *m_title;
    Text *m_stage;
    Text *m_nextStep;
    TournamentBoard *m_board;
    Podium *m_podium;
    Button *m_pager;
    Button *m_back;
    FirewallHint *m_firewall;
    Toggle *m_share;
    Text *m_shareNote;
    std::array<Button *, requestCount> m_buttons{};
    /// The one obvious thing to do, if there is one.
    Button *m_main = nullptr;
};

} // namespace sudoduel
