#include "app/cli/subcommands.h"
#include "app/common/network_options.h"
#include "app/common/player_files.h"
#include "app/files/data_folder.h"
#include "app/files/json_fields.h"
#include "app/files/result_json.h"
#include "core/bot/ability_choice.h"
#include "net/lobby/matchmaker.h"
#include "net/peer/bot_driver.h"
#include "net/peer/peer.h"

#include <QEventLoop>
#include <QRandomGenerator>
#include <QTimer>

namespace sudoduel::cli {
namespace {

constexpr int defaultLevel = 3;
constexpr Millis slowestPace = 1h;
/// After this, an undelivered report waits in the data folder for the next sign-in.
constexpr Millis deliveryTime = 15s;

struct BotOptions
{
    NetworkOptions network;
    PlayOptions play;
    RoomSettings settings;
    BotSkill skill;
    Profile profile;
};

void addOptions(CommandLine &line)
{
    PlayOptions::addTo(line);
    line.addOption("seconds", "N", Text::tr("The time limit of a hosted match; 240 by default."));
    line.addOption("mode", "M", Text::tr("The game mode: duel."));
    line.addOption("level", "1-5", Text::tr("How well to play; 3 by default."));
    line.addOption("pace", "MS", Text::tr("The mean time per cell, instead of the level's."));
    NetworkOptions::addTo(line);
}

BotOptions readOptions(CommandLine &line, Random &random)
{
    BotOptions options{NetworkOptions::from(line), PlayOptions::from(line)};
    if (!line.has("host") && !line.has("join") && !line.has("lobby"))
        line.complain(Text::tr("Give --host, --join or --lobby."));
    line.requireFor({"seconds"}, "host");
    if (const std::optional<Mode> mode = modeFromId(line.text("mode").toStdString()))
        options.settings.mode = *mode;
    else if (line.has("mode"))
        line.complain(Text::tr("--mode must be duel, not \"%1\".").arg(line.text("mode")));
    if (const std::optional<qint64> seconds = line.number("seconds", 1, longestTimeLimit / 1s))
        options.settings.limit = std::chrono::seconds(*seconds);
    options.settings.puzzle = options.play.puzzle;

    const int level =
        static_cast<int>(line.number("level", lowestBotLevel, highestBotLevel).value_or(defaultLevel));
    options.skill = skillOfLevel(level);
    options.skill.pace =
        Millis(line.number("pace", 0, slowestPace.count()).value_or(options.skill.pace.count()));
    const QString name = options.play.name.isEmpty() ? Text::tr("Bot %1").arg(level) : options.play.name;
    options.profile = {name, randomLoadout(random), true};
    return options;
}

ExitCode report(const MatchClient &client, const DataFolder &folder)
{
    if (const std::optional<Closure> closure = client.interruption())
        printError(describe(*closure));
    printResult(compactJson(resultJson(client.match()->confirmed())));
    flushOutput();
    const auto saved = folder.saveReplay(client.match()->replay());
    return saved ? ExitCode::Success : printError(saved.error(), ExitCode::Failure);
}

ExitCode playOneMatch(Peer &peer, const BotOptions &options, const DataFolder &folder, std::uint64_t seed)
{
    MatchClient &client = peer.client();
    auto driver = std::make_unique<BotDriver>(client, options.skill, seed);
    QEventLoop loop;
    std::optional<ExitCode> code;
    QObject::connect(&client, &MatchClient::matchFinished, &loop, [&] {
        driver.reset();
        code = report(client, folder);
        // After a mismatch the host's own client ends first, and the others have yet to be told.
        QTimer::singleShot(0, &loop, &QEventLoop::quit);
    });
    QObject::connect(&client, &MatchClient::closed, &loop, [&](Closure closure) {
        if (!code)
            code = printError(describe(closure), ExitCode::Failure);
        loop.quit();
    });
    // A match found by quick play has already started, and may even be over.
    if (client.match() && !client.isPlaying())
        return report(client, folder);
    loop.exec();
    return code.value_or(ExitCode::Failure);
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

ExitCode playThroughLobby(const BotOptions &options, const DataFolder &folder, std::uint64_t seed)
{
    const auto identity = loadIdentity(folder);
    if (!identity)
        return printError(identity.error());
    LobbyFiles files(folder);
    LobbyClient lobby(systemClock(),
                      {*options.play.lobby, options.network.password, *identity, options.profile.name, true},
                      files);
    Matchmaker matchmaker(lobby, options.network.interfaces);

    std::unique_ptr<Peer> peer;
    std::optional<QString> problem;
    {
        QEventLoop loop;
        const auto giveUp = [&](const QString &message) {
            problem = message;
            loop.quit();
        };
        QObject::connect(&lobby, &LobbyClient::failed, &loop,
                         [&](Closure closure) { giveUp(describe(closure) + adviceOn(closure, folder)); });
        QObject::connect(&matchmaker, &Matchmaker::failed, &loop, giveUp);
        QObject::connect(&matchmaker, &Matchmaker::seated, &loop, [&] {
            peer = matchmaker.takePeer();
            loop.quit();
        });
        matchmaker.quickPlay(options.profile, options.settings.mode);
        if (!problem)
            loop.exec();
    }
    if (!peer)
        return printError(problem.value_or(QString()), ExitCode::Failure);

    printNote(peer->client().health().route == Route::Relayed ? "link: relayed" : "link: direct");
    const ExitCode code = playOneMatch(*peer, options, folder, seed);
    peer.reset();
    awaitDelivery(lobby);
    return code;
}

} // namespace

ExitCode bot(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Plays one match, saves its replay and prints its result as one line of JSON."));
    addOptions(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    Random random(QRandomGenerator::system()->generate64());
    const BotOptions options = readOptions(line, random);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    const DataFolder folder(options.network.dataFolder);
    if (options.play.lobby)
        return playThroughLobby(options, folder, random.next());
    if (options.play.join) {
        const auto peer =
            Peer::join(systemClock(), options.profile, *options.play.join, options.network.password);
        return playOneMatch(*peer, options, folder, random.next());
    }
    Peer peer(systemClock(), options.profile, options.settings);
    const auto port = peer.listen({options.network.interfaces, options.play.ports, options.network.password});
    if (!port)
        return printError(port.error(), ExitCode::Failure);
    printNote("listening on " + QString::number(*port));
    return playOneMatch(peer, options, folder, random.next());
}

} // namespace sudoduel::cli
