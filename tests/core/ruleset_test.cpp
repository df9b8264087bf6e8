#include "core/bot/ability_choice.h"
#include "core/match/ability_behaviour.h"
#include "core/match/review.h"
#include "tests/support/fixtures.h"
#include "tests/support/made_up_ruleset.h"
#include "tests/support/simulation.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

const Ruleset &classicRules()
{
    return rulesetOf(RulesetId::Classic);
}

Duel madeUpDuel(Loadout own = defaultLoadout)
{
    return {Match(exampleSetup(own), madeUpRuleset())};
}

} // namespace

class RulesetTest : public QObject
{
    Q_OBJECT

private slots:
    void classicNeverChanges()
    {
        using enum Ability;
        const Ruleset &rules = classicRules();
        QVERIFY(idOf(rules.id) == "classic" && rulesetFromId("classic") == rules.id && !rulesetFromId(""));
        QCOMPARE(Setup().ruleset, RulesetId::Classic);
        QVERIFY(rules.race.firstTry == 2 && rules.race.laterTry == 1 && rules.race.unit == 5);
        QVERIFY(std::ranges::equal(rules.freezes, std::array{2s, 4s, 6s, 8s, 10s}));
        QVERIFY(std::ranges::equal(
            rules.atTime, std::array{Decider::MorePoints, Decider::MoreCells, Decider::FewerMistakes}));
        const auto abilities = std::to_array<AbilityTerms>({
            {Peek, 15, 15s, 10s},
            {Rotate, 15, 15s},
            {Redact, 15, 15s, 12s, 0, 2s},
            {Shield, 30, 30s},
            {Double, 30, 30s, 30s, 2},
            {Hint, 30, 30s, 0s, 2},
            {Erase, 45, 45s},
            {Blind, 45, 45s, 15s},
            {Lock, 45, 45s, 30s},
        });
        QVERIFY(std::ranges::equal(rules.abilities, abilities));
        QVERIFY(rules.scored.validFill == 1 && rules.scored.miss == -1 && rules.scored.hint == -2);
        QCOMPARE(rules.scored.passesForAFreeCell, 4);
    }

    void botsPlayClassicAsInTheFirstRelease()
    {
        // Of each of its modes, from the first release's own library.
        const auto signatures = std::to_array<std::uint64_t>({
            0x3bffae3a97fc1772,
            0xd7a82e4a2a9d3ffa,
            0x0099956716427722,
            0xdd26b6a08f2ef46a,
            0xd353e629d3fab191,
            0x512ce1b7516ccf43,
            0xaf14adf9e8b8ce7b,
        });
        for (std::size_t mode = 0; mode < signatures.size(); ++mode) {
            std::uint64_t signature = 0;
            for (int seed = 0; seed < 10; ++seed) {
                const Replay replay = simulateBots(modeSetup(modeRules[mode].mode, seed), 2);
                signature ^= static_cast<std::uint64_t>(Match::after(replay).hash());
            }
            QCOMPARE(signature, signatures[mode]);
        }
    }

    void pointsFollowTheRuleset()
    {
        Duel madeUp = madeUpDuel();
        Duel usual;
        for (Duel *duel : {&madeUp, &usual}) {
            duel->play(0ms, red, action::Jot{Cell(0, 1), Digit(1)});
            duel->fillUntil(0, red);
        }
        QCOMPARE(madeUp.points(red), 42 * 4 + 3 + 27 * 11);
        QCOMPARE(usual.points(red), 220);
    }

    void freezesFollowTheRuleset()
    {
        Duel duel = madeUpDuel();
        for (const auto &[at, until] : {std::pair{0s, 500ms}, {10s, 17'000ms}, {20s, 27'000ms}}) {
            duel.play(at, red, wrongMove(Cell(0, 1)));
            QCOMPARE(duel.state(red).effects.freeze.until, until);
        }
    }

    void theRulesetSaysWhatDecidesAtTime()
    {
        Duel madeUp = madeUpDuel();
        Duel usual;
        for (Duel *duel : {&madeUp, &usual}) {
            duel->fillUntil(20, red);
            duel->play(0ms, red, wrongMove(duel->emptyCells(red).first()));
        }
        QCOMPARE(madeUp.match.finalOutcome().winner, blue);
        QCOMPARE(usual.match.finalOutcome().winner, red);
    }

    void everyAbilityFollowsItsTerms()
    {
        for (const AbilityTerms &terms : madeUpRuleset().abilities) {
            const AbilityRule &rule = ruleOf(terms.ability);
            QVERIFY2(rule.behaviour, rule.id.data());
            Duel duel = madeUpDuel({terms.ability});
            const action::UseAbility use{terms.ability, Digit(1)};
            QCOMPARE(duel.play(0ms, red, use), Refusal::TooFewPoints);
            duel.earn(terms.cost, red);
            QVERIFY(duel.match.viewAt(red, 0ms).own().isReady(rule.tier, 0ms));
            int expected = duel.points(red) - terms.cost;
            for (const Event &event : duel.match.apply({1s, 1s, red, use})) {
                if (const auto *completed = std::get_if<event::UnitCompleted>(&event.what))
                    expected += completed->points;
            }
            QCOMPARE(duel.points(red), expected);
            QCOMPARE(duel.state(red).cooldowns[indexOf(rule.tier)].until, 1s + terms.cooldown);
            const SeatIndex runsOn = rule.hostile && !rule.behaviour->runsOnUser ? blue : red;
            QCOMPARE(duel.state(runsOn).effects.periodOf(terms.ability).until, 1s + terms.duration);
        }
    }

    void strengthAndOnsetFollowTheRuleset()
    {
        Duel duel = madeUpDuel({Ability::Redact, Ability::Hint});
        duel.earn(20, red);
        const int filled = duel.state(red).filled;
        duel.play(0ms, red, action::UseAbility{Ability::Hint});
        QCOMPARE(duel.state(red).filled, filled + 3);
        duel.play(0ms, red, action::UseAbility{Ability::Redact});
        QCOMPARE(duel.match.viewAt(blue, 900ms).own().hiddenCells().size(), 9);
    }

    void anAbilityThatTheRulesetLacksIsNotBrought()
    {
        Ruleset fewer = classicRules();
        fewer.abilities = fewer.abilities.subspan(1);
        Duel duel{Match(exampleSetup(), fewer)};
        duel.earn(15, red);
        QCOMPARE(duel.play(0ms, red, action::UseAbility{Ability::Peek}), Refusal::NotBrought);
        QVERIFY(!duel.match.viewAt(red, 0ms).own().loadout.in(Tier::Basic));
        Random random(1);
        for (int draw = 0; draw < 50; ++draw)
            QVERIFY(!randomLoadout(random, fewer).contains(Ability::Peek));
    }

    void theHashNamesTheRuleset() { QVERIFY(madeUpDuel().match.hash() != Duel().match.hash()); }

    void scoresFollowTheRuleset()
    {
        Setup setup = exampleSetup({}, {});
        setup.mode = Mode::Turns;
        setup.first = red;
        Duel turns{Match(setup, madeUpRuleset())};
        turns.play(0ms, red, rightMove(Cell(0, 1)));
        turns.play(0ms, blue, wrongMove(Cell(0, 2)));
        turns.play(0ms, red, action::Pass{});
        turns.play(0ms, blue, action::Pass{});
        QVERIFY(turns.points(red) == -2 && turns.points(blue) == -10);
        QCOMPARE(turns.emptyCells(red).size(), 41);

        setup.mode = Mode::ScoreAttack;
        setup.seats.pop_back();
        Duel alone{Match(setup, madeUpRuleset())};
        alone.play(0ms, red, action::Hint{});
        QCOMPARE(alone.points(red), -7);
    }

    void botsSpendByTheRuleset()
    {
        Duel madeUp = madeUpDuel({Ability::Blind});
        Duel usual{Match(exampleSetup({Ability::Blind}))};
        for (Duel *duel : {&madeUp, &usual})
            duel->earn(12, red);
        // Nor do they hoard points that decide nothing.
        for (const Millis now : {0ms, defaultTimeLimit - 1000ms})
            QVERIFY(chooseAbility(madeUp.match.viewAt(red, now), Tier::Elite, 3s));
        QVERIFY(!chooseAbility(usual.match.viewAt(red, 0ms), Tier::Elite, 3s));
    }

    void theReviewFollowsTheRuleset()
    {
        Replay replay{exampleSetup({Ability::Double, Ability::Blind}), {}};
        auto cells = gridOf(exampleLine).emptyCells();
        const auto fillNext = [&] {
            replay.commands.push_back({0s, 0s, red, rightMove(cells.first())});
            cells.erase(cells.first());
        };
        for (int count = 0; count < 5; ++count)
            fillNext();
        for (const Ability ability : {Ability::Double, Ability::Blind})
            replay.commands.push_back({0s, 0s, red, action::UseAbility{ability}});
        fillNext();
        const std::vector<SeatReview> reviews = reviewOf(replay, madeUpRuleset());
        QCOMPARE(std::get<moment::AbilityUse>(reviews[red].moments.back().what).count, 8);
        QCOMPARE(std::get<moment::AbilityUse>(reviews[blue].moments.back().what).spell->length, 3s);
    }
};

QTEST_GUILESS_MAIN(RulesetTest)
#include "ruleset_test.moc"
