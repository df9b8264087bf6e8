#include "net/room/draw.h"

#include "core/sudoku/disguise.h"
#include "core/sudoku/generator.h"

#include <QtEndian>

#include <algorithm>

namespace sudoduel {
namespace {

/// Seeds stay exact in programs that read every JSON number as a double.
constexpr std::uint64_t seedMask = (std::uint64_t{1} << 53) - 1;

/// Whether the room's puzzle comes from the one generator that never changes.
bool drawsDuelPuzzles(const RoomSettings &settings)
{
    const PuzzleDraw draw = ruleOf(settings.mode).puzzleDraw;
    return !settings.puzzle
           && (draw == PuzzleDraw::DuelPuzzle || (draw == PuzzleDraw::ByGrade && !settings.grade));
}

Grid firstPuzzle(const RoomSettings &settings, std::uint64_t seed)
{
    if (drawsDuelPuzzles(settings))
        return duelPuzzle(seed);
    if (settings.puzzle)
        return *settings.puzzle;
    if (ruleOf(settings.mode).puzzleDraw == PuzzleDraw::ByFillLevel)
        return puzzleAt(settings.fill, seed);
    return generatePuzzle({settings.grade, {}}, seed).value();
}

/// Another with as many clues. A puzzle that was chosen or graded is matched by a disguise of itself.
Grid companionOf(const Grid &first, const RoomSettings &settings, Random &random)
{
    if (settings.sameScreen || !drawsDuelPuzzles(settings))
        return disguised(first, random);
    for (;;) {
        if (const Grid other = duelPuzzle(random.next());
            other.filledCells().size() == first.filledCells().size())
            return other;
    }
}

Loadout loadoutOf(const Member &member, const RoomSettings &settings)
{
    if (!settings.abilities || !ruleOf(settings.mode).hasAbilities)
        return {};
    Loadout loadout = member.profile.loadout;
    if (settings.sameScreen && loadout.contains(Ability::Peek))
        loadout.choose(Ability::Rotate);
    return loadout;
}

} // namespace

Digest commitmentTo(const DrawSecret &secret)
{
    return digestOf("SudoDuel commitment" + secret.toByteArray());
}

Setup drawSetup(const Room &room, const std::vector<DrawSecret> &secrets)
{
    QByteArray joined = "SudoDuel draw";
    for (const DrawSecret &secret : secrets)
        joined += secret.toByteArray();
    const Digest digest = digestOf(joined);

    const RoomSettings &settings = room.settings;
    const ModeRule &rule = room.rule();
    Setup setup{.mode = settings.mode,
                .puzzles = {firstPuzzle(settings, qFromLittleEndian<quint64>(&digest.data[8]))},
                .seed = qFromLittleEndian<quint64>(digest.data.data()) & seedMask,
                .limit = rule.hasTimeLimit ? settings.limit : longestTimeLimit,
                .circle = rule.hasTurns() ? settings.circle : Circle::OfThree,
                .turnLimit = rule.hasTurns() ? settings.turnLimit : std::nullopt};

    Random random(qFromLittleEndian<quint64>(&digest.data[16]));
    for (const Member &member : room.members) {
        const auto earlier = settings.sameScreen
                                 ? std::ssize(setup.seats)
                                 : std::ranges::count(setup.seats, member.team, &SeatSetup::team);
        const int puzzle = rule.hasOwnGrids ? static_cast<int>(earlier) : 0;
        if (puzzle == std::ssize(setup.puzzles))
            setup.puzzles.push_back(companionOf(setup.puzzles.front(), settings, random));
        setup.seats.push_back({member.profile.name.toStdString(), member.team, loadoutOf(member, settings),
                               puzzle, member.profile.bot});
    }
    return setup;
}

bool isFairDraw(const Room &room, const std::vector<Digest> &commitments, const to_member::Start &start)
{
    if (commitments.size() != room.members.size()
        || !std::ranges::equal(start.secrets, commitments, {}, commitmentTo))
        return false;
    Room expected = room;
    if (!drawsDuelPuzzles(room.settings) && !room.settings.puzzle)
        expected.settings.puzzle = start.setup.puzzles.front();
    return drawSetup(expected, start.secrets) == start.setup;
}

} // namespace sudoduel
