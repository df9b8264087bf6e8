#include "core/match/timeline.h"
#include "core/sudoku/fill_level.h"
#include "core/sudoku/solver.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/sanitized.h"
#include "tests/support/simulation.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Often a right digit, so that matches get far; otherwise anything that a file or a peer could hold.
Action randomAction(const Grid &grid, Random &random)
{
    const auto sometimes = [&random](auto value) {
        return random.chance(30) ? std::optional(value) : std::nullopt;
    };
    const Cell cell =
        random.pick(grid.emptyCells().empty() || random.chance(10) ? CellSet::all() : grid.emptyCells());
    const Digit digit = random.pick(DigitSet::all());
    const std::optional<SeatIndex> other = sometimes(random.between(-1, mostSeats));
    if (random.chance(50))
        return action::Place{cell, solve(grid, 1).first.at(cell).value_or(digit), other};
    if (random.chance(3))
        return random.pick(std::to_array<Action>(
            {action::Resign{}, action::Left{}, action::Void{}, action::Takeover{}, action::Solve{}}));
    return random.pick(std::to_array<Action>(
        {action::Place{cell, digit, other}, action::Jot{cell, digit, other}, action::Clear{cell, other},
         action::UseAbility{random.pick(abilityRules).ability, sometimes(digit), other},
         action::Throw{random.pick(gesturesOf(Circle::OfFive))}, action::Pass{},
         action::Hint{sometimes(cell)}, action::Agree{}, action::TimeOut{}}));
}

Setup randomSetup(Mode mode, int seed)
{
    Setup setup = modeSetup(mode, seed);
    setup.turnLimit = 2s;
    if (ruleOf(mode).play != Play::Race && seed % 2 == 0)
        setup.puzzles = {puzzleAt(FillLevel::Ten, seed)};
    return setup;
}

void checkGrids(const Match &match, Millis now)
{
    const MatchState &state = match.state();
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        const Grid &grid = state.seats[seat].grid;
        QVERIFY(state.rule().play == Play::Sudokill ? !grid.firstClash() : solve(grid, 1).count == 1);
        QVERIFY(state.rule().isContest() || grid == state.seats.front().grid);
        QCOMPARE(match.viewAt(seat, now).own().cellsThatAre(CellKind::Empty), grid.emptyCells());
    }
}

} // namespace

class AnyModeTest : public QObject
{
    Q_OBJECT

private slots:
    void randomCommandsKeepTheStateSound_data()
    {
        QTest::addColumn<int>("index");
        for (const ModeRule &rule : modeRules)
            QTest::newRow(std::string(rule.id).c_str()) << static_cast<int>(rule.mode);
    }

    void randomCommandsKeepTheStateSound()
    {
        QFETCH(const int, index);
        int refused = 0;
        int accepted = 0;
        for (int seed = 0; seed < (isSanitized || modeRules[index].hasPlaces ? 4 : 20); ++seed) {
            Random random(seed);
            Replay replay{randomSetup(modeRules[index].mode, seed), {}};
            QCOMPARE(findError(replay.setup), std::nullopt);
            Match match(replay.setup);
            Millis now{};
            for (int step = 0; step < 400; ++step) {
                now += Millis(random.below(1300));
                const SeatIndex seat = random.below(modeRules[index].mostSeats);
                const Command command{now, now - Millis(random.below(400)), seat,
                                      randomAction(match.state().seats[seat].grid, random)};
                const StateHash before = match.hash();
                const bool isRefused = match.refusalOf(command).has_value();
                match.apply(command);
                replay.commands.push_back(command);
                QVERIFY(!isRefused || match.hash() == before);
                ++(isRefused ? refused : accepted);
                if (!isRefused)
                    checkGrids(match, now);
            }
            QCOMPARE(Match::after(replay).hash(), match.hash());
            QCOMPARE(timelineOf(replay).size(), replay.setup.seats.size());
        }
        QVERIFY(refused > 10 && accepted > 10);
    }
};

QTEST_GUILESS_MAIN(AnyModeTest)
#include "any_mode_test.moc"
