#include "app/desktop/party/party_flow.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/widgets/file_chooser.h"
#include "app/desktop/party/big_screen.h"
#include "app/desktop/party/organiser_cards.h"
#include "app/desktop/party/tournament_setup_screen.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "app/desktop/play/room_flow.h"
#include "app/files/standings_csv.h"
#include "app/files/text/text_file.h"

namespace sudoduel {
namespace {

/// Enough to read who won, and leaves a moment for the standings before the next match.
constexpr Millis timeOnAResult = 6s;
constexpr Millis timeToHearAResult = 20s;
constexpr Millis lobbySearchInterval = 3s;
/// How long a big screen waits for a tournament that is not over, before it turns to another.
constexpr Millis bigScreenPatience = 2min;

} // namespace

PartyFlow::PartyFlow(Context &context, Navigator &navigator, LobbyController &lobby)
    : m_context(context)
    , m_navigator(navigator)
    , m_lobby(lobby)
    , m_link(context, lobby)
    , m_sharing(context, lobby)
    , m_searchTimer(context.clock.makeTimer([this] { findLobby(); }))
{
    connect(&m_link, &PartyLink::connected, this, [this] {
        m_isReturning = false;
        if (const std::optional<TournamentPlan> plan = std::exchange(m_plan, {})) {
            m_link.tournament()->create(m_context.name, *plan);
            enter();
        }
    });
    connect(&m_link, &PartyLink::changed, this, &PartyFlow::refresh);
    connect(&m_link, &PartyLink::liveChanged, this, [this] {
        if (m_bigScreen)
            m_bigScreen->setView(view(), m_link.liveMatches());
    });
    connect(&m_link, &PartyLink::seated, this, [this] { emit matchFound(*m_link.entry()); });
    connect(&m_link, &PartyLink::refused, this, [this](const QString &explanation) {
        // Every lobby is asked for its tournament, also by players who want none.
        if (m_screen)
            m_navigator.notify(explanation);
    });
    connect(&m_sharing, &GameSharing::changed, this, &PartyFlow::refresh);
    connect(&m_sharing, &GameSharing::noticed, this,
            [this](const QString &message) { m_navigator.notify(message); });
    connect(&lobby, &LobbyController::failed, this, &PartyFlow::handleFailure);
}

PartyFlow::~PartyFlow() = default;

bool PartyFlow::resume()
{
    // A second copy reads the first one's settings.
    const PartyPlace place = m_context.folder.isBorrowed() ? PartyPlace() : m_context.settings.partyPlace();
    m_attended = TournamentId::fromHex(place.tournament);
    m_isReturning = m_attended.has_value();
    if (place.ownPort != 0)
        m_lobby.runOwnLobby(static_cast<std::uint16_t>(place.ownPort));
    if (place.isBigScreen)
        setBigScreen(true);
    return place.ownPort != 0 || place.isBigScreen;
}

void PartyFlow::organise()
{
    if (view().isOrganiser() && !view().isIn(TournamentPhase::Finished))
        return show();
    const bool cameFromPodium = m_screen;
    emit opening();
    m_screen.clear();
    const auto *screen = m_navigator.open<TournamentSetupScreen>();
    connect(screen, &TournamentSetupScreen::chosen, this, &PartyFlow::create);
    connect(screen, &Screen::backRequested, this, cameFromPodium ? &PartyFlow::show : &PartyFlow::ended);
}

void PartyFlow::create(const TournamentPlan &plan)
{
    show();
    if (view().isOrganiser()) {
        m_link.tournament()->create(m_context.name, plan);
        return enter();
    }
    m_plan = plan;
    m_lobby.runOwnLobby();
}

void PartyFlow::takeOffer()
{
    if (!m_offer)
        return;
    const PartyOffer offer = *m_offer;
    show();
    goTo(offer);
    if (offer.way == PartyOffer::Way::Join)
        enter();
}

void PartyFlow::showOffer()
{
    if (!m_offer)
        return;
    const PartyOffer offer = *m_offer;
    setBigScreen(true);
    show();
    goTo(offer);
}

void PartyFlow::goBack()
{
    show();
    findLobby();
}

void PartyFlow::goTo(const PartyOffer &offer)
{
    m_attended = offer.notice.id;
    if (offer.address)
        m_lobby.connectTo(*offer.address, offer.isLocked ? m_context.network.password : QString());
}

void PartyFlow::show()
{
    emit opening();
    m_screen.clear();
    m_bigScreen.clear();
    if (m_isBigScreen) {
        m_bigScreen = new BigScreen(m_context.clock);
        connect(m_bigScreen, &BigScreen::startRequested, this,
                [this] { carryOut(TournamentScreen::Request::Start); });
        connect(m_bigScreen, &Screen::backRequested, this, [this] {
            setBigScreen(false);
            view().state ? show() : leave();
        });
    } else {
        m_screen = new TournamentScreen(m_context.clock);
        connect(m_screen, &TournamentScreen::sharingRequested, &m_sharing, &GameSharing::setOn);
        connect(m_screen, &TournamentScreen::requested, this, &PartyFlow::carryOut);
        connect(m_screen, &Screen::backRequested, this, &PartyFlow::askToLeave);
    }
    refresh();
    m_navigator.present(m_isBigScreen ? static_cast<Screen *>(m_bigScreen) : m_screen.data());
}

PartyView PartyFlow::view() const
{
    PartyView now = m_link.view();
    now.downloadAddress = m_sharing.address();
    now.sharesGame = m_sharing.isOn();
    return now;
}

bool PartyFlow::isOnShow() const
{
    return (m_screen && !m_screen->isHidden()) || (m_bigScreen && !m_bigScreen->isHidden());
}

std::optional<Activity> PartyFlow::activity() const
{
    const PartyView now = view();
    if (m_isBigScreen && isOnShow())
        return Activity::Playing;
    if (now.isOrganiser() && now.isIn(TournamentPhase::Gathering))
        return isOnShow() ? std::optional(Activity::Hosting) : std::nullopt;
    return now.isExpected() && !now.isLost ? std::optional(Activity::Playing) : std::nullopt;
}

void PartyFlow::follow(RoomFlow &room)
{
    m_room = &room;
    room.refuseRematches(tr("Back to the tournament in a moment."));
    connect(&room, &RoomFlow::matchEnded, this, [this] {
        if (TournamentEntry *entry = m_link.entry())
            entry->setProfile(m_context.profile());
    });
    connect(&room, &RoomFlow::showingResult, this, [this, isFirst = true](ResultScreen &screen) mutable {
        screen.leadOn(tr("To the tournament"));
        connect(&screen, &ResultScreen::onwardRequested, this, &PartyFlow::show);
        // Someone who has come back from the review is not hurried.
        if (!std::exchange(isFirst, false))
            return;
        const std::shared_ptr<Timer> timer = m_context.clock.makeTimer([this, &screen] {
            if (!screen.isHidden())
                show();
        });
        timer->startAt(m_context.clock.now() + (isAssisted() ? timeToHearAResult : timeOnAResult));
        connect(&screen, &QObject::destroyed, [timer] { timer->stop(); });
    });
}

void PartyFlow::wrapUp()
{
    PartyPlace place =
        view().isIn(TournamentPhase::Finished) ? PartyPlace() : m_context.settings.partyPlace();
    place.isBigScreen = false;
    m_context.settings.setPartyPlace(place);
}

void PartyFlow::setNearby(const std::vector<Sighting> &sightings)
{
    m_nearby = sightings;
    refresh();
    findLobby();
}

void PartyFlow::refresh()
{
    const PartyView now = view();
    if (m_screen)
        m_screen->setView(now);
    if (m_bigScreen)
        m_bigScreen->setView(now, m_link.liveMatches());
    if (now.state && (m_screen || m_bigScreen || m_room)) {
        m_lastShown = m_attended = now.state->id;
        remember();
    }

    std::optional<PartyOffer> offer = bestOffer(now, m_nearby);
    // Its results stay within reach of those who were there.
    if (!offer && now.isIn(TournamentPhase::Finished) && now.state->id == m_lastShown
        && !now.state->fixtures.empty())
        offer = offerOf(now);
    if (std::exchange(m_offer, offer) != offer)
        emit offerChanged();
}

void PartyFlow::remember()
{
    const int port =
        view().isOrganiser() && m_lobby.isInOwnLobby() ? m_lobby.client()->login().address.port : 0;
    const QString tournament = m_attended ? m_attended->toHex() : QString();
    if (const PartyPlace place{tournament, port, m_isBigScreen}; place != m_context.settings.partyPlace())
        m_context.settings.setPartyPlace(place);
}

/// A lobby that comes back at its old address is found by its client. This finds one that has moved, the one
/// of before a restart, and a big screen's next.
void PartyFlow::findLobby()
{
    const PartyView now = view();
    const bool isAdrift = !now.state || now.isLost;
    const bool waitsInVain = m_lostAt && m_context.clock.now() - *m_lostAt >= bigScreenPatience;
    m_lostAt = isAdrift ? m_lostAt.value_or(m_context.clock.now()) : std::optional<Millis>();
    if (m_isBigScreen)
        m_searchTimer->startAt(m_context.clock.now() + lobbySearchInterval);
    if (m_room || m_lobby.status().state == LobbyStatus::State::Connecting || now.isOrganiser())
        return;

    const std::optional<PartyOffer> same = m_attended ? offerOf(*m_attended, m_nearby) : std::nullopt;
    const bool isElsewhere =
        same && (!m_lobby.client() || m_lobby.client()->login().address != same->address);
    if (m_isBigScreen && (!m_attended || now.isIn(TournamentPhase::Finished) || waitsInVain)) {
        if (const std::optional<PartyOffer> next = bestOffer({}, m_nearby);
            next && next->notice.id != m_attended)
            return goTo(*next);
    }
    if (isAdrift && isElsewhere && isOnShow())
        goTo(*same);
    else if (same && m_isReturning && same->notice.phase != TournamentPhase::Finished)
        emit foundAgain();
}

void PartyFlow::handleFailure()
{
    if (m_lobby.client())
        return;
    m_plan.reset();
    if (!m_screen || m_screen->isHidden())
        return;
    if (!m_lobby.status().keyChanged)
        return leave();
    const auto *question =
        new Overlay(*m_screen, {tr("Another lobby"),
                                tr("A different lobby was at this address before. Trust the new one?"),
                                tr("Cancel"), tr("Trust it")});
    connect(question, &Overlay::declined, this, &PartyFlow::leave);
    connect(question, &Overlay::accepted, &m_lobby, &LobbyController::trustNewKey);
}

void PartyFlow::carryOut(TournamentScreen::Request request)
{
    using enum TournamentScreen::Request;
    TournamentClient &tournament = *m_link.tournament();
    switch (request) {
    case Start:
        return tournament.start();
    case Resume:
    case Pause:
        return tournament.setPaused(request == Pause);
    case Join:
        return enter();
    case SitOut:
        return m_link.entry()->leave();
    case Export:
        return saveStandings();
    case AddBots:
        return tournament.fillWithBots(view().nextFullSize());
    case Correct:
        return OrganiserCards::askWhatToCorrect(*m_screen, view(), tournament);
    case Remove:
        return OrganiserCards::askWhomToRemove(*m_screen, view(), tournament);
    case End:
        return OrganiserCards::askWhetherToEnd(*m_screen, tournament);
    case StartAnother:
        return organise();
    case TournamentScreen::Request::BigScreen:
        setBigScreen(true);
        return show();
    }
}

void PartyFlow::enter()
{
    if (TournamentEntry *entry = m_link.entry()) {
        entry->setProfile(m_context.profile());
        entry->enter();
    }
}

void PartyFlow::setBigScreen(bool on)
{
    m_isBigScreen = on;
    m_link.setWatching(on);
    // A window that a whole room looks at would give its player's digits away.
    const bool isGathering = view().isIn(TournamentPhase::Gathering);
    const bool standsAside = on && isGathering && view().isExpected();
    if (standsAside)
        m_link.entry()->leave();
    if (std::exchange(m_stoodAside, standsAside) && !on && isGathering)
        enter();
    if (on)
        m_searchTimer->startAt(m_context.clock.now() + lobbySearchInterval);
    emit bigScreenChanged(on);
}

void PartyFlow::saveStandings()
{
    const QByteArray content = standingsCsv(*view().state);
    chooseFileToSave(
        *m_screen, tr("Save the standings"), "standings.csv", [this, content](const QString &path) {
            m_saving.start([this, path, content](const std::stop_token &, const BackgroundTask::Post &post) {
                post([this, path, saved = saveFile(path, content)] {
                    m_navigator.notify(saved ? tr("Saved as %1").arg(displayPath(path)) : saved.error());
                });
            });
        });
}

void PartyFlow::askToLeave()
{
    const PartyView now = view();
    const bool callsOff = now.isOrganiser() && now.isIn(TournamentPhase::Gathering);
    if (!callsOff && !now.isExpected())
        return leave();
    const Overlay::Texts texts =
        callsOff
            ? Overlay::Texts{tr("Call it off?"), tr("The tournament has not started. It ends for everyone."),
                             tr("Stay"), tr("Call it off")}
            : Overlay::Texts{tr("Leave it?"),
                             tr("The tournament goes on, and you lose the matches that you miss."),
                             tr("Stay"), tr("Leave")};
    connect(new Overlay(*m_screen, texts), &Overlay::accepted, this, [this, callsOff] {
        if (m_link.entry())
            callsOff ? m_link.tournament()->end() : m_link.entry()->leave();
        leave();
    });
}

void PartyFlow::leave()
{
    m_screen.clear();
    m_bigScreen.clear();
    m_plan.reset();
    // The organiser's program holds the tournament, wherever they are in the game.
    if (!view().isOrganiser() || !view().isUnderWay()) {
        if (m_sharing.isOn())
            m_navigator.notify(tr("The game is no longer shared."));
        m_sharing.setOn(false);
        m_attended.reset();
        m_context.settings.setPartyPlace({});
    }
    emit ended();
}

} // namespace sudoduel
