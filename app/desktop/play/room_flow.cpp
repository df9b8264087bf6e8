#include "app/desktop/play/room_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/input/keep_awake.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/feedback/match_announcer.h"
#include "app/desktop/match/feedback/match_sounds.h"
#include "app/desktop/match/phrases/phrase_card.h"
#include "app/desktop/match/watch_screen.h"
#include "app/desktop/play/firewall/firewall_hint.h"
#include "app/desktop/play/setup/abilities_screen.h"
#include "core/match/departure.h"
#include "core/match/race_pace.h"
#include "net/client/handover_wording.h"
#include "net/client/spectator.h"
#include "net/host/match_host.h"
#include "net/peer/peer.h"
#include "net/wire/fresh_seed.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {
namespace {

/// Long enough to see the final boards, and for keys meant for them to miss the next screen.
constexpr Millis pauseBeforeResult = 1500ms;
constexpr Millis pauseAfterSolve = 6s;
constexpr int chatLinesKept = 200;

template <typename Listener>
void follow(const GameController &game, const Listener *listener)
{
    QObject::connect(&game, &GameController::viewChanged, listener, &Listener::setView);
    QObject::connect(&game, &GameController::happened, listener, &Listener::hear);
    QObject::connect(&game, &GameController::finished, listener, &Listener::announceOutcome);
}

} // namespace

RoomFlow::RoomFlow(Context &context, Navigator &navigator, std::unique_ptr<Peer> peer)
    : m_context(context)
    , m_navigator(navigator)
    , m_peer(std::move(peer))
    , m_game(m_peer->client(), context.folder, m_peer->companion())
    , m_people(context.contacts)
    , m_resultTimer(context.clock.makeTimer([this] { showResult(); }))
{
    m_peer->keepJournal(context.journal);
    const MatchClient &client = m_peer->client();
    connect(&m_replays, &ReplayFlow::practiceRequested, this, &RoomFlow::practiceRequested);
    connect(&m_replays, &ReplayFlow::drillRequested, this, &RoomFlow::drillRequested);
    connect(&client, &MatchClient::beganWatching, this, &RoomFlow::watch);
    connect(&m_game, &GameController::started, this, &RoomFlow::showMatch);
    connect(&m_game, &GameController::finished, this, &RoomFlow::finishMatch);
    connect(&client, &MatchClient::tooOld, this,
            [this](const QString &explanation) { m_navigator.notify(explanation); });
    connect(&client, &MatchClient::hostChanged, this,
            [this, &client] { m_navigator.notify(HandoverWording::newHost(client)); });
    connect(&client, &MatchClient::closed, this, &RoomFlow::handleClosure);
    connect(&client, &MatchClient::roomChanged, this, [this, &client, known = std::size_t{1}]() mutable {
        if (std::exchange(known, client.room().members.size()) < client.room().members.size()
            && m_roomOptions)
            m_context.speaker.play(Sound::Arrival);
    });
    connect(&client, &MatchClient::roomChanged, this, [this, &client, told = QString()]() mutable {
        const QString offer = m_report && client.isInRoom() ? rematchOffer() : QString();
        // The result says so itself, but a replay or a review may be on show instead.
        if (std::exchange(told, offer) != offer && !offer.isEmpty() && (!m_result || m_result->isHidden()))
            m_navigator.notify(offer);
    });
    connect(&client, &MatchClient::said, this,
            [this, &client](const Member &speaker, const QString &text, Audience audience) {
                if (m_people.isMuted(speaker))
                    return;
                addChatLine((audience == Audience::Team ? tr("%1 (team): %2") : tr("%1: %2"))
                                .arg(RoomWording::nameOf(speaker, client.room()), text));
                m_context.speaker.play(Sound::Chat);
            });
    connect(&client, &MatchClient::departed, this, [this, &client](const Member &member, Fault fault) {
        const bool chosen = fault == Fault::Closed || fault == Fault::Kicked;
        addChatLine(tr("%1 has left.").arg(RoomWording::nameOf(member, client.room()))
                    + (chosen ? QString() : u' ' + describe({fault})));
    });
}

RoomFlow::~RoomFlow() = default;

void RoomFlow::addBot(Peer &peer, int level, std::optional<int> number)
{
    const QString name = tr("%1 bot").arg(Wording::botLevel(level));
    peer.addBot(tidyLine(number ? tr("%1 %2").arg(name).arg(*number) : name, limits::nameLength),
                skillOfLevel(level), freshSeed());
}

void RoomFlow::startInRoom(const RoomScreen::Options &options)
{
    m_roomOptions = options;
    showRoom();
}

void RoomFlow::startAtOnce()
{
    if (isPlaying())
        showMatch();
    else
        m_peer->client().setReady(true);
}

bool RoomFlow::isPlaying() const
{
    return m_peer->client().isPlaying();
}

Activity RoomFlow::activity() const
{
    if (!isPlaying())
        return m_peer->host() && m_roomOptions ? Activity::Hosting : Activity::Free;
    const auto people = std::ranges::count_if(m_peer->client().room().members,
                                              [](const Member &member) { return !member.profile.bot; });
    // A bot on another computer would be left waiting, as a person would.
    return people == 1 && m_peer->host() && !m_peer->host()->hearsAGuest() ? Activity::PlayingAlone
                                                                           : Activity::Playing;
}

void RoomFlow::resign()
{
    // Resigning would not end a race.
    if (mayLeaveOthersPlaying() || m_peer->client().room().rule().hasPlaces)
        emit matchEnded();
    else
        m_game.act(action::Resign{});
}

bool RoomFlow::mayLeaveOthersPlaying() const
{
    const MatchClient &client = m_peer->client();
    return client.room().rule().outlastsAPlayer() && (!m_peer->host() || !client.contacts().empty());
}

void RoomFlow::setRatingNote(const QString &note)
{
    if (m_matchesShown > 1)
        return;
    m_ratingNote = note;
    emit ratingNoteChanged(note);
}

void RoomFlow::showRoom()
{
    MatchClient &client = m_peer->client();
    m_report.reset();
    auto *screen = m_navigator.open<RoomScreen>(*m_roomOptions, m_chat);
    const auto refresh = [this, screen, &client] {
        if (!client.isInRoom())
            return;
        screen->setRoom(client.room(), client.self().id);
        m_hasHadCompany = m_hasHadCompany || client.room().members.size() > 1;
        screen->firewallHint().setWaiting(m_context.clock, FirewallHint::Wait::ForAGuest,
                                          m_roomOptions->takesDirectGuests && !m_hasHadCompany);
    };
    refresh();
    connect(&client, &MatchClient::roomChanged, screen, refresh);
    connect(screen, &RoomScreen::readyChanged, &client, &MatchClient::setReady);
    connect(screen, &RoomScreen::said, &client, [&client](const QString &text) { client.say(text); });
    connect(screen, &RoomScreen::playersRequested, this, [this, screen, &client] {
        if (client.isInRoom())
            m_people.offerChoices(*screen, client.room(), client.self().id);
    });
    connect(screen, &RoomScreen::sideChosen, &client, &MatchClient::chooseSide);
    connect(screen, &RoomScreen::abilitiesRequested, this, &RoomFlow::showAbilities);
    connect(screen, &Screen::backRequested, this, [this] { leave(); });
    if (MatchHost *host = m_peer->host())
        wireHostControls(*screen, *host);
}

void RoomFlow::wireHostControls(const RoomScreen &screen, MatchHost &host)
{
    connect(&screen, &RoomScreen::settingsChanged, &host, &MatchHost::changeSettings);
    connect(&screen, &RoomScreen::kickRequested, &host, &MatchHost::kick);
    connect(&screen, &RoomScreen::balanceRequested, &host, &MatchHost::balanceByRating);
    connect(&screen, &RoomScreen::botRequested, this,
            [this] { addBot(*m_peer, m_context.settings.botLevel(), ++m_botsAdded); });
}

void RoomFlow::showAbilities()
{
    m_peer->client().setReady(false);
    auto *screen = m_navigator.open<AbilitiesScreen>(m_context.settings.loadout(),
                                                     rulesetOf(m_peer->client().room().ruleset()));
    connect(screen, &AbilitiesScreen::loadoutChanged, this, [this](Loadout loadout) {
        m_context.settings.setLoadout(loadout);
        m_peer->client().setLoadout(loadout);
    });
    connect(screen, &Screen::backRequested, this, &RoomFlow::showRoom);
}

void RoomFlow::showMatch()
{
    ++m_matchesShown;
    m_ratingNote.clear();
    m_report.reset();
    m_resultTimer->stop();
    MatchClient &client = m_peer->client();
    const Setup &setup = client.match()->replay().setup;
    const ModeRule &rule = ruleOf(setup.mode);
    auto *screen =
        new MatchScreen(m_context, setup,
                        {client.match()->seat(), m_peer->companion() != nullptr,
                         rule.outlastsAPlayer() ? &m_chat : nullptr, mayLeaveOthersPlaying(), hasPhrases()});
    KeepAwake::duringMatch(*screen);
    wirePhrases(*screen);
    m_wording.emplace(client.room(), client.self().id, m_peer->companion() != nullptr);
    screen->setTerms(m_wording->duringMatch());
    // Whoever started it from a result has not seen the room say so.
    if (const QString why = RoomWording::whyClassic(client.room());
        std::exchange(m_whyClassic, why) != why && !why.isEmpty() && m_roomOptions)
        m_navigator.notify(why);
    connect(screen, &MatchScreen::acted, &m_game, &GameController::act);
    connect(screen, &MatchScreen::companionActed, &m_game, &GameController::actAsCompanion);
    connect(screen, &MatchScreen::leaveRequested, this, [this] {
        keepFinishedRace();
        leave();
    });
    connect(screen, &MatchScreen::said, &client, [&client, &rule](const QString &text) {
        client.say(text, rule.sides() > 1 ? Audience::Team : Audience::Room);
    });
    connect(&screen->player(), &PlayerController::stateChanged, &client,
            [&client](const InputState &input) { client.pointAt(input.cursor); });
    client.pointAt(screen->player().state().cursor);
    connect(&m_game, &GameController::viewChanged, screen, &MatchScreen::setView);
    connect(&m_game, &GameController::happened, screen, &MatchScreen::animate);
    connect(&m_game, &GameController::healthChanged, screen, &MatchScreen::setHealth);
    connect(&m_game, &GameController::finished, screen, &MatchScreen::announceOutcome);
    follow(m_game, new MatchAnnouncer(*screen));
    follow(m_game, new MatchSounds(m_context.speaker, screen));
    m_game.refresh();
    emit showingMatch(*screen, setup);
    m_navigator.present(screen);
}

bool RoomFlow::hasPhrases() const
{
    const MatchClient &client = m_peer->client();
    return client.isInRoom() && client.room().capacity() == 2 && !m_peer->companion()
           && !RoomPeople::othersIn(client.room(), client.self().id).empty();
}

void RoomFlow::wirePhrases(MatchScreen &screen)
{
    const MatchClient &client = m_peer->client();
    connect(&screen, &MatchScreen::phrasesRequested, this, [this, &screen] { offerPhrases(screen); });
    connect(&client, &MatchClient::phraseSaid, &screen,
            [this, &screen, &client](const Member &speaker, Phrase phrase) {
                if (m_people.isMuted(speaker))
                    return;
                const QString text = PhraseCard::textOf(phrase);
                const QString line = tr("%1: %2").arg(RoomWording::nameOf(speaker, client.room()), text);
                screen.showPhrase(speaker.id == client.self().id, text, line);
                addChatLine(line);
                m_context.speaker.play(Sound::Chat);
            });
}

void RoomFlow::offerPhrases(MatchScreen &screen)
{
    if (!hasPhrases())
        return;
    MatchClient &client = m_peer->client();
    const Member rival = RoomPeople::othersIn(client.room(), client.self().id).front();
    const QString name = RoomWording::nameOf(rival, client.room());
    if (client.room().whoLacks(to_host::SayPhrase::needs()))
        return m_navigator.notify(describeOldGame(name));
    const std::vector<RoomPeople::Choice> choices = m_people.choicesAbout(rival);
    QStringList labels;
    for (const RoomPeople::Choice &choice : choices)
        labels.append(choice.label);
    const auto *card = new PhraseCard(screen, m_context.keys, name, labels);
    connect(card, &PhraseCard::said, &client, &MatchClient::sayPhrase);
    connect(card, &PhraseCard::chosen, this, [choices](int index) { choices[index].take(); });
}

void RoomFlow::watch()
{
    const Spectator *spectator = m_peer->client().spectator();
    const auto show = [this](Screen *screen) {
        connect(screen, &Screen::backRequested, this, [this] { leave(); });
        m_navigator.present(screen);
    };
    show(new IntermissionScreen);
    connect(spectator, &Spectator::matchChanged, this, [this, show, spectator] {
        auto *screen = new WatchScreen(m_context.clock, *spectator);
        KeepAwake::duringMatch(*screen);
        screen->addCommentary(m_context.speaker);
        show(screen);
    });
}

void RoomFlow::finishMatch(const MatchReport &report)
{
    m_report = report;
    emit played(report, m_peer->client().match()->seat());
    m_resultTimer->startAt(m_context.clock.now()
                           + (m_peer->client().match()->confirmed().state().turn.solveUsed
                                  ? pauseAfterSolve
                                  : pauseBeforeResult));
    refreshPaces(report.replay);
    emit matchEnded();
}

void RoomFlow::keepFinishedRace()
{
    const MatchClient &client = m_peer->client();
    if (!client.isPlaying() || !client.view().own().finishedAt)
        return;
    const SeatIndex seat = client.match()->seat();
    const Millis now = client.matchTime();
    const MatchReport report{withDeparture(client.match()->replay(), seat, now, now), seat};
    if (const auto saved = m_context.folder.saveReplay(report.replay); !saved)
        m_navigator.notify(saved.error());
    emit played(report, seat);
}

void RoomFlow::refreshPaces(const Replay &replay)
{
    m_peer->client().setPace(m_context.profile().pace.value_or(assumedPace));
    MatchClient *companion = m_peer->companion();
    if (const std::optional<Pace> shown =
            companion ? paceShownIn(replay, companion->match()->seat()) : std::nullopt) {
        m_companionPaces.push_back(*shown);
        companion->setPace(nearestPace(learnedPace(m_companionPaces)));
    }
}

void RoomFlow::showResult()
{
    MatchClient &client = m_peer->client();
    auto *screen = new ResultScreen(*m_report, m_roomOptions && client.isInRoom());
    m_result = screen;
    const std::optional<TeamIndex> winner = client.match()->confirmed().finalOutcome().winner;
    if (m_wording)
        screen->setSeries(m_wording->afterMatch(winner), m_wording->rematch(winner));
    const auto refresh = [this, screen] { updateRematch(*screen); };
    refresh();
    connect(&client, &MatchClient::roomChanged, screen, refresh);
    screen->setRatingNote(m_ratingNote);
    connect(this, &RoomFlow::ratingNoteChanged, screen, &ResultScreen::setRatingNote);
    connect(&client, &MatchClient::closed, screen, refresh);
    connect(screen, &ResultScreen::rematchRequested, &client, [&client] { client.setReady(true); });
    m_replays.leadOnFrom(*screen, *m_report, [this] { showResult(); });
    connect(screen, &ResultScreen::roomRequested, this,
            [this, &client] { client.isInRoom() ? showRoom() : leave(describe({Fault::Closed})); });
    connect(screen, &Screen::backRequested, this, [this] { leave(); });
    emit showingResult(*screen);
    m_navigator.present(screen);
}

void RoomFlow::updateRematch(ResultScreen &screen) const
{
    using enum ResultScreen::Rematch;
    const MatchClient &client = m_peer->client();
    if (m_insteadOfRematch)
        return screen.setRematch(Impossible, *m_insteadOfRematch);
    const bool isCrowd = client.room().rule().outlastsAPlayer();
    if (!client.isInRoom() || !client.room().canStart())
        return screen.setRematch(Impossible, isCrowd ? tr("Not everyone is still here.")
                                                     : tr("Your opponent is no longer here."));
    if (client.self().ready)
        return screen.setRematch(Requested, isCrowd ? tr("Waiting for the others to accept…")
                                                    : tr("Waiting for your opponent to accept…"));
    if (const QString offer = rematchOffer(); !offer.isEmpty())
        return screen.setRematch(Offered, offer);
    const QString shortcut = m_context.keys.hasPad() ? QString() : tr("Press R to play again.");
    screen.setRematch(Possible, m_ratingNote.isEmpty() ? shortcut : tr("A rematch is not rated."));
}

QString RoomFlow::rematchOffer() const
{
    const Room &room = m_peer->client().room();
    const auto ready = std::ranges::find_if(
        room.members, [](const Member &member) { return member.ready && !member.profile.bot; });
    if (ready == room.members.end() || m_peer->companion() || m_peer->client().self().ready)
        return {};
    return tr("%1 is ready to play again.").arg(RoomWording::nameOf(*ready, room));
}

void RoomFlow::addChatLine(const QString &line)
{
    if (m_chat.rowCount() == chatLinesKept)
        m_chat.removeRow(0);
    m_chat.insertRow(m_chat.rowCount());
    m_chat.setData(m_chat.index(m_chat.rowCount() - 1), line);
}

void RoomFlow::handleClosure(Closure closure)
{
    // A result stays on show whatever becomes of the room, and a watcher sees the match out.
    const Spectator *spectator = m_peer->client().spectator();
    if (!m_report && !(spectator && spectator->hasMoreToShow()))
        leave(describe(closure));
}

void RoomFlow::leave(const QString &error)
{
    m_resultTimer->stop();
    m_peer->client().blockSignals(true);
    if (Spectator *spectator = m_peer->client().spectator())
        spectator->blockSignals(true);
    emit ended(error);
}

} // namespace sudoduel
