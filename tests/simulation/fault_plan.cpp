#include "tests/simulation/fault_plan.h"

#include "core/match/setup.h"
#include "core/puzzle/random.h"

namespace sudoduel::test {
namespace {

/// With the time to sign in and shake hands again, this stays within the grace period.
constexpr Millis longestOutage = 15s;
constexpr Millis timeToRecover = 12s;
constexpr Millis forGood = 10min;

Millis between(Random &random, Millis low, Millis high)
{
    return Millis(random.between(static_cast<int>(low.count()), static_cast<int>(high.count())));
}

/// One or two incidents that may overlap. Gives when they are over.
Millis addOutage(FaultPlan &plan, Random &random, Millis start)
{
    using enum Incident::Kind;
    const Millis end = start + between(random, 100ms, random.chance(40) ? 3s : longestOutage);
    const std::vector<Incident::Kind> kinds = plan.hasLobby()
                                                  ? std::vector{Cut, Partition, Reset, Kill, Kill, KillLobby}
                                                  : std::vector{Cut, Cut, Reset, Kill};
    plan.incidents.push_back({random.pick(kinds), random.below(2), start, end - start});
    const Incident second{random.pick(kinds), random.below(2), between(random, start, end)};
    if (random.chance(35)
        && (second.kind != plan.incidents.back().kind
            || (second.kind == Kill && second.player != plan.incidents.back().player)))
        plan.incidents.push_back(
            {second.kind, second.player, second.at, between(random, 0ms, end - second.at)});
    return end;
}

} // namespace

FaultPlan FaultPlan::from(std::uint64_t seed)
{
    Random random(seed);
    FaultPlan plan;
    plan.venue = random.chance(60) ? Venue::Direct : static_cast<Venue>(random.between(1, 3));
    plan.conditions = {between(random, 1ms, 120ms), between(random, 0ms, 80ms), random.below(30)};
    plan.limit = !plan.hasLobby() && random.chance(25) ? between(random, 10s, 30s) : defaultTimeLimit;
    plan.paces = {between(random, 250ms, 900ms), between(random, 250ms, 900ms)};
    plan.lingers = random.chance(50);

    Millis time = between(random, 0ms, 20s);
    if (!plan.hasLobby() && random.chance(20)) {
        plan.sabotage = static_cast<Sabotage>(random.below(sabotageCount));
        plan.sabotageAt = between(random, 4s, 9s);
        if (!isHarmless(*plan.sabotage))
            return plan;
        time += plan.sabotageAt + 1s;
    }
    // Only the relay can help two players who never reach each other again.
    if (plan.hasLobby() && random.chance(15)) {
        plan.incidents.push_back({Incident::Kind::Partition, 0, time, forGood});
        time += timeToRecover;
    }
    const int roll = random.below(100);
    plan.prospect = roll < 80 ? Prospect::Recovers : (roll < 88 ? Prospect::Borderline : Prospect::Absent);
    for (int outages = random.between(plan.prospect == Prospect::Recovers ? 1 : 0,
                                      plan.prospect == Prospect::Recovers ? 3 : 1);
         outages > 0; --outages)
        time = addOutage(plan, random, time) + timeToRecover + between(random, 0ms, 3s);
    if (plan.prospect != Prospect::Recovers) {
        const Millis absence = random.chance(50) ? forGood : between(random, 40s, 70s);
        plan.incidents.push_back(
            {random.chance(50) ? Incident::Kind::Cut : Incident::Kind::Kill, random.below(2), time,
             plan.prospect == Prospect::Borderline ? between(random, 25s, 33s) : absence});
    }
    return plan;
}

QString FaultPlan::describe() const
{
    constexpr std::array venues{"direct", "lobby", "host firewalled", "relayed"};
    constexpr std::array kinds{"cut", "partition", "reset", "kill", "kill lobby"};
    QString text = QString("%1, %2+%3 ms, limit %4 ms%5")
                       .arg(venues[indexOf(venue)])
                       .arg(conditions.delay.count())
                       .arg(conditions.jitter.count())
                       .arg(limit.count())
                       .arg(lingers ? ", lingers" : "");
    if (sabotage)
        text += QString("; sabotage %1 at %2").arg(indexOf(*sabotage)).arg(sabotageAt.count());
    for (const Incident &incident : incidents) {
        text += QString("; %1 %2 at %3 for %4")
                    .arg(kinds[indexOf(incident.kind)])
                    .arg(incident.player)
                    .arg(incident.at.count())
                    .arg(incident.duration.count());
    }
    return text;
}

} // namespace sudoduel::test
