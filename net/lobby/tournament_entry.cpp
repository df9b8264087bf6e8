#include "net/lobby/tournament_entry.h"

namespace sudoduel {
namespace {

/// A match that ends sooner does not show that its player has walked away.
constexpr Millis timeForAFirstMove = 60s;
constexpr Millis listenRetryDelay = 5s;

} // namespace

TournamentEntry::TournamentEntry(LobbyClient &lobby, Interfaces interfaces, Profile profile, Journal *journal,
                                 RulesetId wanted)
    : m_lobby(lobby)
    , m_profile(std::move(profile))
    , m_wantedRules(wanted)
    , m_matchmaker(lobby, std::move(interfaces), journal)
    , m_timer(lobby.clock().makeTimer([this] { standBy(); }))
{
    connect(&lobby, &LobbyClient::signedIn, this, &TournamentEntry::sendRequest);
    connect(&lobby, &LobbyClient::stoppedPlaying, this, [this] {
        m_restsUntil = m_lobby.clock().now() + (m_profile.bot ? 0ms : restBetweenMatches);
        m_timer->startAt(m_restsUntil);
    });
    lobby.on<to_player::EntryUpdate>(this, [this](const to_player::EntryUpdate &news) { update(news); });
    lobby.on<to_player::EntryRefused>(this, [this](const to_player::EntryRefused &refusal) {
        m_request.reset();
        emit failed(describe(refusal.error));
    });
    connect(&m_matchmaker, &Matchmaker::seated, this, &TournamentEntry::seat);
    connect(&m_matchmaker, &Matchmaker::failed, this, [this](const QString &message) {
        m_timer->startAt(m_lobby.clock().now() + listenRetryDelay);
        emit failed(message);
    });
}

TournamentEntry::~TournamentEntry()
{
    m_matchmaker.cancel();
}

void TournamentEntry::request(bool isEntered)
{
    m_request = isEntered;
    sendRequest();
}

void TournamentEntry::sendRequest()
{
    if (m_request && m_lobby.isTooOldFor({Feature::Tournaments})) {
        m_request.reset();
        emit failed(describeOldLobby());
    } else if (m_request) {
        m_lobby.send(to_lobby::SetEntered{*m_request});
    }
}

void TournamentEntry::update(const to_player::EntryUpdate &update)
{
    const bool isIn = update.status == EntryStatus::Expected || update.status == EntryStatus::Done;
    if (m_request == isIn)
        m_request.reset();
    m_kind = update.kind;
    const EntryStatus before = std::exchange(m_status, update.status);
    if (m_status == EntryStatus::Expected)
        m_timer->startAt(m_restsUntil);
    else if (!m_matchmaker.isMeeting())
        m_matchmaker.cancel();
    // The opponent has won already, and is wanted for their next match.
    if (m_status == EntryStatus::Removed && m_peer && m_peer->client().isPlaying())
        m_peer->client().act(action::Resign{});
    if (m_status != before)
        emit statusChanged();
}

void TournamentEntry::standBy()
{
    if (m_status == EntryStatus::Expected && !m_lobby.playing() && !m_matchmaker.isStandingBy())
        m_matchmaker.standBy(m_profile, m_wantedRules);
}

void TournamentEntry::seat()
{
    m_peer = m_matchmaker.peer();
    connect(&m_peer->client(), &MatchClient::matchFinished, this, &TournamentEntry::leaveIfIdle,
            Qt::SingleShotConnection);
    emit seated();
}

void TournamentEntry::leaveIfIdle()
{
    if (m_kind != TournamentKind::Arena || m_profile.bot || !m_peer)
        return;
    const PredictedMatch &match = *m_peer->client().match();
    if (match.confirmed().finalOutcome().at >= timeForAFirstMove
        && std::ranges::count(match.replay().commands, match.seat(), &Command::seat) == 0)
        leave();
}

} // namespace sudoduel
