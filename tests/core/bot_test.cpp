#include "core/bot/ability_choice.h"
#include "core/sudoku/generator.h"
#include "tests/support/fixtures.h"
#include "tests/support/simulation.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int matches = 60;

BotDecision idle(const SeatView &)
{
    return {std::nullopt, Millis::max()};
}

/// Earns its ability at once, uses it after five seconds, and then does nothing.
Player attacker(Ability ability)
{
    return [ability, used = false](const SeatView &view) mutable -> BotDecision {
        if (view.own().points < 45)
            return {rightMove(view.own().cellsThatAre(CellKind::Empty).first()), view.now + 1ms};
        if (view.now < 5s || std::exchange(used, true))
            return {std::nullopt, view.now + 1s};
        return {action::UseAbility{ability, Digit(9)}, view.now + 1s};
    };
}

Millis meanTimeAgainst(const Player &rival, Loadout rivalLoadout, BotSkill skill = skillOfLevel(3))
{
    Millis total{};
    for (int seed = 0; seed < matches; ++seed)
        total += Match::after(simulate(exampleSetup({}, rivalLoadout), {botPlayer(skill, seed), rival}))
                     .finalOutcome()
                     .at;
    return total / matches;
}

} // namespace

class BotTest : public QObject
{
    Q_OBJECT

private slots:
    void eachLevelBeatsTheOneBelow()
    {
        for (int level = lowestBotLevel + 1; level <= highestBotLevel; ++level)
            QVERIFY(winRate(botsOfLevel(level), botsOfLevel(level - 1), matches) >= 0.65);
    }

    void guessingLosesToTheWeakestBot()
    {
        QVERIFY(winRate(botsOfLevel(1), [](std::uint64_t) { return guessingPlayer(); }, matches) >= 0.95);
    }

    void paceIsTheMeanTimePerCell()
    {
        const Millis perCell = meanTimeAgainst(idle, {}, {1000ms, 0, 0}) / 43;
        QVERIFY2(perCell > 900ms && perCell < 1100ms, qPrintable(QString::number(perCell.count())));
    }

    void hostileAbilitiesSlowItDown()
    {
        const Millis unhindered = meanTimeAgainst(idle, {});
        QVERIFY(meanTimeAgainst(attacker(Ability::Blind), {Ability::Blind}) > unhindered + 12s);
        for (const Ability ability : {Ability::Rotate, Ability::Erase, Ability::Lock, Ability::Redact})
            QVERIFY2(meanTimeAgainst(attacker(ability), {ability}) > unhindered + 500ms,
                     std::string(ruleOf(ability).id).c_str());
    }

    void jotsErrsAndUsesEveryAbilityWithoutBeingRefused()
    {
        Random random(3);
        std::set<Ability> used;
        int mistakes = 0;
        int jottings = 0;
        for (int seed = 0; seed < matches; ++seed) {
            const Setup setup = duelSetup(seed, randomLoadout(random), defaultLoadout);
            const Replay replay = simulate(setup, {botsOfLevel(2)(seed), botsOfLevel(2)(seed + 1000)});
            const Match match = Match::after(replay);
            QCOMPARE(match.state().seats[red].refused, 0);
            mistakes += match.state().seats[red].mistakes;
            for (const Command &command : replay.commands) {
                jottings += std::holds_alternative<action::Jot>(command.action) ? 1 : 0;
                if (const auto *use = std::get_if<action::UseAbility>(&command.action))
                    used.insert(use->ability);
            }
        }
        QCOMPARE(used.size(), rulesetOf(RulesetId::Classic).abilities.size());
        QVERIFY(mistakes > 0 && jottings > 0);
    }

    void finishesAnExpertPuzzle()
    {
        Setup setup = exampleSetup({}, {});
        setup.puzzles = {generatePuzzle({Grade::Expert, {}}, 1).value()};
        setup.limit = 1h;
        QCOMPARE(Match::after(simulate(setup, {botsOfLevel(5)(1), idle})).finalOutcome().reason,
                 EndReason::Solved);
    }
};

QTEST_GUILESS_MAIN(BotTest)
#include "bot_test.moc"
