#include "app/cli/bot_match.h"

#include "app/cli/subcommands.h"
#include "app/common/player_files.h"
#include "app/files/json_fields.h"
#include "app/files/result_json.h"
#include "net/client/bot_driver.h"
#include "net/client/handover_wording.h"
#include "net/lobby/matchmaker.h"
#include "net/lobby/rejoin.h"
#include "net/lobby/tournament_bot.h"

#include <QEventLoop>
#include <QTimer>

namespace sudoduel::cli {
namespace {

/// After this, an undelivered report waits in the data folder for the next sign-in.
constexpr Millis deliveryTime = 15s;

void warn(const QString &warning)
{
    printError(warning);
}

void report(const MatchClient &client, const DataFolder &folder)
{
    if (client.interruption())
        warn(HandoverWording::interruption(client));
    printResult(compactJson(resultJson(client.match()->confirmed())));
    flushOutput();
    if (const auto saved = folder.saveReplay(client.match()->replay()); !saved)
        warn(saved.error());
}

void explainRules(const Room &room, const RoomSettings &wanted)
{
    if (!wanted.wantsStandard() || room.ruleset() == wanted.ruleset)
        return;
    const Member *old = room.whoLacks(needsOf(wanted.ruleset));
    printNote(
        old ? Text::tr("%1's game is too old for the Standard rules, so this match is Classic.")
                  .arg(old->profile.name)
            : Text::tr(
                  "The lobby or another player plays only the Classic rules, so this match is Classic."));
}

QString adviceOn(Closure closure, const DataFolder &folder)
{
    if (closure.fault != Fault::LobbyKeyChanged)
        return {};
    return u' ' + Text::tr("To forget it, remove its line from %1.").arg(folder.pathOf("lobbies.json"));
}

void awaitDelivery(const LobbyClient &lobby)
{
    QEventLoop loop;
    QObject::connect(&lobby, &LobbyClient::failed, &loop, &QEventLoop::quit);
    lobby.on<to_player::Receipt>(&loop, [&](const to_player::Receipt &) {
        if (!lobby.hasUndeliveredReports())
            loop.quit();
    });
    QTimer::singleShot(deliveryTime, &loop, &QEventLoop::quit);
    if (lobby.hasUndeliveredReports())
        loop.exec();
    if (lobby.hasUndeliveredReports())
        printError(Text::tr("The lobby cannot be reached. It will get the result at the next sign-in."));
}

} // namespace

BotMatch::BotMatch(const BotOptions &options, std::uint64_t seed)
    : m_options(options)
    , m_seed(seed)
    , m_folder(options.network.dataFolder)
    , m_journal(m_folder)
{
    QObject::connect(&m_journal, &JournalFile::failed, warn);
}

ExitCode BotMatch::run()
{
    std::optional<UnfinishedMatch> unfinished = m_journal.takeUp(systemClock());
    if (unfinished && !continues(*unfinished))
        m_journal.concede(*std::exchange(unfinished, std::nullopt));
    if (unfinished)
        printNote("rejoining");

    if (m_options.play.lobby)
        return playThroughLobby(unfinished);
    if (unfinished) {
        const auto peer =
            rejoin(systemClock(), *unfinished, m_journal, m_options.network.interfaces, nullptr);
        if (!peer->addresses().isEmpty())
            printNote("listening on " + QString::number(unfinished->opening.directions.port));
        return play(*peer);
    }
    if (!m_options.play.join)
        return host();
    const auto peer =
        Peer::join(systemClock(), m_options.profile, *m_options.play.join, m_options.network.password);
    peer->standBy(m_options.network.interfaces);
    return play(*peer);
}

bool BotMatch::continues(const UnfinishedMatch &match) const
{
    const Directions &directions = match.opening.directions;
    return !match.isOffline() && directions.lobby == m_options.play.lobby
           && directions.host == m_options.play.join;
}

ExitCode BotMatch::host()
{
    Peer peer(systemClock(), m_options.profile, m_options.settings);
    for (int number = 1; number <= m_options.bots; ++number)
        peer.addBot(Text::tr("Extra bot %1").arg(number), m_options.skill, m_seed + number);
    if (!m_options.play.host)
        return play(peer);
    const auto port =
        peer.listen({m_options.network.interfaces, m_options.play.ports, m_options.network.password});
    if (!port)
        return printError(port.error(), ExitCode::Failure);
    printNote("listening on " + QString::number(*port));
    return play(peer);
}

ExitCode BotMatch::playThroughLobby(const std::optional<UnfinishedMatch> &unfinished)
{
    const auto identity = loadIdentity(m_folder, warn);
    if (!identity)
        return printError(identity.error());
    LobbyFiles files(m_folder);
    LobbyClient lobby(
        systemClock(),
        {*m_options.play.lobby, m_options.network.password, *identity, m_options.profile.name, true}, files);
    if (m_options.entersTournament)
        return playTournament(lobby, unfinished);
    auto peer = unfinished
                    ? rejoin(systemClock(), *unfinished, m_journal, m_options.network.interfaces, &lobby)
                    : awaitQuickPlay(lobby);
    if (!peer)
        return printError(peer.error(), ExitCode::Failure);
    const ExitCode code = play(**peer);
    peer->reset();
    awaitDelivery(lobby);
    return code;
}

ExitCode BotMatch::playTournament(LobbyClient &lobby, const std::optional<UnfinishedMatch> &unfinished)
{
    const Interfaces &interfaces = m_options.network.interfaces;
    TournamentEntry entry(lobby, interfaces, m_options.profile, &m_journal, m_options.settings.ruleset);
    TournamentBot bot(systemClock(), entry, m_options.skill, m_seed);
    QEventLoop loop;
    std::optional<ExitCode> code;
    const auto endIfDone = [&] {
        if (code && !bot.isPlaying())
            loop.quit();
    };
    const auto giveUp = [&](const QString &message) {
        code = printError(message, ExitCode::Failure);
        endIfDone();
    };
    QObject::connect(&lobby, &LobbyClient::failed, &loop,
                     [&](Closure closure) { giveUp(describe(closure) + adviceOn(closure, m_folder)); });
    QObject::connect(&entry, &TournamentEntry::failed, &loop, giveUp);
    QObject::connect(&entry, &TournamentEntry::statusChanged, &loop, [&] {
        if (entry.status() == EntryStatus::Removed)
            return giveUp(describe(TournamentError::Removed));
        // One who had left is on the way back in.
        const bool isIn = entry.status() == EntryStatus::Expected || entry.status() == EntryStatus::Left;
        code = isIn ? std::nullopt : std::optional(ExitCode::Success);
        if (entry.status() == EntryStatus::Expected)
            printNote("entered");
        endIfDone();
    });
    QObject::connect(&bot, &TournamentBot::played, &loop,
                     [this](const MatchClient &client) { report(client, m_folder); });
    QObject::connect(&bot, &TournamentBot::becameIdle, &loop, endIfDone);
    if (unfinished)
        bot.play(rejoin(systemClock(), *unfinished, m_journal, interfaces, &lobby));
    entry.enter();
    loop.exec();
    awaitDelivery(lobby);
    return code.value_or(ExitCode::Failure);
}

tl::expected<std::unique_ptr<Peer>, QString> BotMatch::awaitQuickPlay(LobbyClient &lobby)
{
    Matchmaker matchmaker(lobby, m_options.network.interfaces, &m_journal);
    std::unique_ptr<Peer> peer;
    std::optional<QString> problem;
    QEventLoop loop;
    const auto giveUp = [&](const QString &message) {
        problem = message;
        loop.quit();
    };
    QObject::connect(&lobby, &LobbyClient::failed, &loop,
                     [&](Closure closure) { giveUp(describe(closure) + adviceOn(closure, m_folder)); });
    QObject::connect(&matchmaker, &Matchmaker::failed, &loop, giveUp);
    QObject::connect(&matchmaker, &Matchmaker::seated, &loop, [&] {
        peer = matchmaker.takePeer();
        loop.quit();
    });
    matchmaker.quickPlay(m_options.profile, m_options.settings.mode, m_options.settings.ruleset);
    if (!problem)
        loop.exec();
    if (!peer)
        return tl::unexpected(problem.value_or(QString()));
    printNote(peer->client().health().route == Route::Relayed ? "link: relayed" : "link: direct");
    return peer;
}

ExitCode BotMatch::play(Peer &peer)
{
    MatchClient &client = peer.client();
    // A match found by quick play has already started, and may even be over.
    if (client.match() && !client.isPlaying()) {
        report(client, m_folder);
        return ExitCode::Success;
    }
    peer.keepJournal(m_journal);
    auto driver = std::make_unique<BotDriver>(client, m_options.skill, m_seed);
    QEventLoop loop;
    std::optional<ExitCode> code;
    const auto explain = [&] { explainRules(client.room(), m_options.settings); };
    if (client.isPlaying())
        explain();
    QObject::connect(&client, &MatchClient::matchStarted, &loop, explain);
    QObject::connect(&client, &MatchClient::hostLost, &loop, [] { printNote(HandoverWording::hostLost()); });
    QObject::connect(&client, &MatchClient::hostChanged, &loop,
                     [&] { printNote(HandoverWording::newHost(client)); });
    QObject::connect(&client, &MatchClient::matchFinished, &loop, [&] {
        driver.reset();
        report(client, m_folder);
        code = ExitCode::Success;
        // After a mismatch the host's own client ends first, and the others have yet to be told.
        QTimer::singleShot(0, &loop, &QEventLoop::quit);
    });
    QObject::connect(&client, &MatchClient::closed, &loop, [&](Closure closure) {
        if (!code)
            code = printError(describe(closure), ExitCode::Failure);
        loop.quit();
    });
    loop.exec();
    return code.value_or(ExitCode::Failure);
}

} // namespace sudoduel::cli
