#include "tests/simulation/fault_plan.h"

#include "core/match/setup.h"
#include "core/puzzle/random.h"

namespace sudoduel::test {
namespace {

/// With the time to sign in and shake hands again, this stays within the grace period.
constexpr Millis longestOutage = 15s;
constexpr Millis timeToRecover = 12s;
constexpr Millis forGood = 10min;
/// The Standard terms come from dice of their own, so a seed has the same faults under either rules.
constexpr std::uint64_t standardDice = 0x5374616e64617264;

Millis between(Random &random, Millis low, Millis high)
{
    return Millis(random.between(static_cast<int>(low.count()), static_cast<int>(high.count())));
}

/// One or two incidents that may overlap. Gives when they are over.
Millis addOutage(FaultPlan &plan, Random &random, Millis start)
{
    using enum Incident::Kind;
    const Millis end = start + between(random, 100ms, random.chance(40) ? 3s : longestOutage);
    std::vector kinds = plan.hasLobby() ? std::vector{Cut, Partition, Reset, Kill, Kill, KillLobby}
                                        : std::vector{Cut, Cut, Reset, Kill};
    if (plan.players() == 1)
        kinds = {Kill};
    plan.incidents.push_back({random.pick(kinds), random.below(plan.players()), start, end - start});
    const Incident second{random.pick(kinds), random.below(plan.players()), between(random, start, end)};
    if (random.chance(35)
        && (second.kind != plan.incidents.back().kind
            || (second.kind == Kill && second.player != plan.incidents.back().player)))
        plan.incidents.push_back(
            {second.kind, second.player, second.at, between(random, 0ms, end - second.at)});
    return end;
}

void addAbsence(FaultPlan &plan, Random &random, Millis start)
{
    using enum Incident::Kind;
    const bool isBorderline = plan.prospect == FaultPlan::Prospect::Borderline;
    const Millis absence = random.chance(50) ? forGood : between(random, 40s, 70s);
    Incident last{random.chance(50) ? Cut : Kill, random.below(plan.players()), start,
                  isBorderline ? between(random, 25s, 33s) : absence};
    // Among many players, the host would seldom be the one.
    if (plan.players() > 2 && random.chance(25))
        last.player = 0;
    if (plan.settings.mode != Mode::Duel && !isBorderline && random.chance(25))
        last = {Quit, last.player, start, forGood};
    plan.incidents.push_back(last);
}

/// Who plays, how fast, and on what terms.
void addRoom(FaultPlan &plan, Random &random)
{
    const ModeRule &rule = plan.rule();
    int seats = rule.fewestSeats;
    // Quick play has standard terms.
    if (!plan.hasLobby()) {
        if (rule.isContest() && random.chance(25))
            plan.settings.limit = between(random, 10s, 30s);
        if (rule.mode != Mode::Duel) {
            // A large race takes long to simulate.
            const int most = rule.hasPlaces && random.chance(93) ? 5 : rule.mostSeats;
            plan.settings.fewestPlayers = seats = random.between(rule.fewestSeats, most);
            plan.ownBots = seats > 1 && random.chance(25) ? random.between(1, seats - 1) : 0;
            plan.settings.fill = random.pick(allFillLevels);
            plan.settings.circle = random.chance(50) ? Circle::OfThree : Circle::OfFive;
        }
        if (rule.hasTurns() && random.chance(50))
            plan.settings.turnLimit = between(random, 1s, 6s);
    }
    // So that every mode lasts long enough to meet its faults.
    const int slowness = rule.play == Play::Sudokill ? 4 : (rule.teams == 1 ? seats : 1);
    while (plan.players() < seats - plan.ownBots)
        plan.paces.push_back(between(random, 250ms, 900ms) * slowness);
}

/// From dice of its own, so that the rest of what a seed means stays the same.
void addSharingAndSleep(FaultPlan &plan, Random random)
{
    using enum Incident::Kind;
    // Everyone must reach the lobby, so nothing may stand between its machine and the others.
    const bool isReachable = plan.venue == FaultPlan::Venue::Lobby
                             && std::ranges::count(plan.incidents, Partition, &Incident::kind) == 0;
    if (isReachable && random.chance(60))
        plan.lobbyOwner = plan.leaver() && random.chance(50) ? *plan.leaver() : random.below(plan.players());
    for (Incident &incident : plan.incidents) {
        const auto overlaps = [&incident](const Incident &other) {
            return other.at <= incident.at + incident.duration && incident.at <= other.at + other.duration;
        };
        if (incident.kind == Cut && std::ranges::count_if(plan.incidents, overlaps) == 1 && random.chance(40))
            incident.kind = Sleep;
    }
}

FaultPlan::Prospect drawProspect(const ModeRule &rule, Random &random)
{
    using enum FaultPlan::Prospect;
    // With teammates, there are more ways to be left.
    const int roll = random.between(rule.outlastsAPlayer() ? 60 : 0, 99);
    return roll < 80 ? Recovers : (roll < 88 ? Borderline : Absent);
}

FaultPlan classicPlan(std::uint64_t seed, Mode mode)
{
    using Prospect = FaultPlan::Prospect;
    Random random(seed);
    FaultPlan plan;
    plan.settings.mode = mode;
    if (plan.rule().mostSeats > 1 && !plan.rule().hasPlaces && !random.chance(60))
        plan.venue = static_cast<FaultPlan::Venue>(random.between(1, 3));
    plan.conditions = {between(random, 1ms, 120ms), between(random, 0ms, 80ms), random.below(30)};
    addRoom(plan, random);
    plan.lingers = random.chance(50);

    Millis time = between(random, 0ms, 20s);
    if (!plan.hasLobby() && plan.players() > 1 && plan.ownBots == 0 && random.chance(20)) {
        plan.sabotage = static_cast<Sabotage>(random.below(sabotageCount));
        plan.sabotageAt = between(random, 4s, 9s);
        if (!isHarmless(*plan.sabotage))
            return plan;
        time += plan.sabotageAt + 1s;
    }
    // Only the relay can help players who never reach each other again.
    if (plan.hasLobby() && random.chance(15)) {
        plan.incidents.push_back({Incident::Kind::Partition, 0, time, forGood});
        time += timeToRecover;
    }
    plan.prospect = drawProspect(plan.rule(), random);
    for (int outages = random.between(plan.prospect == Prospect::Recovers ? 1 : 0,
                                      plan.prospect == Prospect::Recovers ? 3 : 1);
         outages > 0; --outages)
        time = addOutage(plan, random, time) + timeToRecover + between(random, 0ms, 3s);
    if (plan.prospect != Prospect::Recovers)
        addAbsence(plan, random, time);
    addSharingAndSleep(plan, Random(~seed));
    return plan;
}

void addStandardTerms(FaultPlan &plan, Random random)
{
    if (plan.hasLobby())
        return;
    plan.settings.hasChosenLimit = plan.settings.limit != defaultTimeLimit;
    plan.settings.fairness = random.chance(75) ? Fairness::Even : Fairness::Level;
    if (plan.sabotage || random.chance(50))
        return;
    plan.settings.bestOf = random.chance(70) ? BestOf::Three : BestOf::Five;
    plan.matchesBefore = random.between(0, matchesIn(plan.settings.bestOf) / 2);
    plan.lingers = true;
}

void addRaceTerms(FaultPlan &plan, Random random)
{
    plan.settings.ruleset = RulesetId::Standard1;
    plan.settings.hasChosenLimit = plan.settings.limit != defaultTimeLimit;
    plan.settings.fairness = random.chance(75) ? Fairness::Even : Fairness::Level;
    // Two must be left racing even if another leaves.
    if (plan.settings.fewestPlayers > 3 && random.chance(40))
        plan.incidents.insert(plan.incidents.begin(), {Incident::Kind::Resign, random.below(plan.players()),
                                                       between(random, 0ms, 25s)});
}

} // namespace

FaultPlan FaultPlan::from(std::uint64_t seed, Mode mode, RulesetId rules)
{
    FaultPlan plan = classicPlan(seed, mode);
    plan.settings.ruleset = rules;
    if (plan.rule().hasPlaces)
        addRaceTerms(plan, Random(seed ^ standardDice));
    if (plan.settings.wantsStandard())
        addStandardTerms(plan, Random(seed ^ standardDice));
    return plan;
}

std::optional<int> FaultPlan::leaver() const
{
    if (breaksTheRules())
        return 1;
    return prospect == Prospect::Recovers ? std::nullopt : std::optional(incidents.back().player);
}

QString FaultPlan::describe() const
{
    constexpr std::array venues{"direct", "lobby", "host firewalled", "relayed"};
    constexpr std::array kinds{"cut",  "partition", "reset",  "kill", "kill lobby",
                               "quit", "sleep",     "resign", "split"};
    QString text = QString("%1, %2 players, %3 own bots, %4+%5 ms, limit %6 ms, turns %7 ms%8")
                       .arg(venues[indexOf(venue)])
                       .arg(players())
                       .arg(ownBots)
                       .arg(conditions.delay.count())
                       .arg(conditions.jitter.count())
                       .arg(settings.limit.count())
                       .arg(settings.turnLimit.value_or(0ms).count())
                       .arg(lingers ? ", lingers" : "");
    if (settings.wantsStandard())
        text += settings.fairness == Fairness::Even && !hasLobby() ? ", standard, even" : ", standard, level";
    if (isSeries())
        text += QString(", match %1 in a best of %2").arg(matchesBefore + 1).arg(matchesIn(settings.bestOf));
    if (lobbyOwner)
        text += QString(", lobby at %1").arg(*lobbyOwner);
    if (sabotage)
        text += QString("; sabotage %1 at %2").arg(indexOf(*sabotage)).arg(sabotageAt.count());
    for (const Incident &incident : incidents) {
        text += QString("; %1 %2 at %3 for %4")
                    .arg(kinds[indexOf(incident.kind)])
                    .arg(incident.kind == Incident::Kind::Split ? incident.farSide : incident.player)
                    .arg(incident.at.count())
                    .arg(incident.duration.count());
    }
    return text;
}

} // namespace sudoduel::test
