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

/// Rivals get the same puzzle, or at one screen a disguise of it.
void dealLevel(Setup &setup, const RoomSettings &settings, std::uint64_t seed, Random &random)
{
    setup.puzzles = {firstPuzzle(settings, seed)};
    if (!ruleOf(setup.mode).hasOwnGrids)
        return;
    std::vector<int> dealt(ruleOf(setup.mode).teams);
    for (SeatSetup &seat : setup.seats) {
        seat.puzzle = dealt[settings.sameScreen ? 0 : seat.team]++;
        if (seat.puzzle == std::ssize(setup.puzzles))
            setup.puzzles.push_back(companionOf(setup.puzzles.front(), settings, random));
    }
}

void disguiseEachSeat(Setup &setup, Random &random)
{
    std::vector<Grid> disguises;
    for (SeatSetup &seat : setup.seats) {
        disguises.push_back(disguised(setup.puzzles[seat.puzzle], random));
        seat.puzzle = static_cast<int>(disguises.size()) - 1;
    }
    setup.puzzles = disguises;
}

/// Half as long again as the slowest seat is expected to need, in whole minutes.
Millis limitForChosenPuzzle(const Setup &setup)
{
    const Pace slowest = *std::ranges::max(setup.seats, {}, &SeatSetup::pace).pace;
    const Millis time = predictedTime(setup.puzzles.front(), slowest) * 3 / 2;
    return std::clamp<Millis>(std::chrono::ceil<std::chrono::minutes>(time), 2min, 60min);
}

void dealStandard(Setup &setup, const Room &room, std::uint64_t seed, Random &random)
{
    const RoomSettings &settings = room.settings;
    if (settings.hasChosenPuzzle()) {
        dealLevel(setup, settings, seed, random);
        setup.limit = limitForChosenPuzzle(setup);
    } else {
        dealByPace(setup, room.evensMatches() ? Fairness::Even : Fairness::Level, seed);
        if (settings.sameScreen)
            disguiseEachSeat(setup, random);
    }
    if (settings.hasChosenLimit)
        setup.limit = settings.limit;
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

SeatSetup seatFor(SeatIndex index, const Room &room)
{
    const Member &member = room.members[index];
    const Profile &profile = member.profile;
    SeatSetup seat{profile.name.toStdString(), room.teamOf(index), loadoutOf(member, room.settings), 0,
                   profile.bot};
    // A Classic setup is signed by the first release too, which would drop a pace.
    if (room.ruleset() != RulesetId::Classic)
        seat.pace = room.settings.ratedPace.value_or(profile.pace.value_or(assumedPace));
    return seat;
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
                .seed = qFromLittleEndian<quint64>(digest.data.data()) & seedMask,
                .limit = rule.hasTimeLimit ? settings.limit : longestTimeLimit,
                .circle = rule.hasTurns() ? settings.circle : Circle::OfThree,
                .turnLimit = rule.hasTurns() ? settings.turnLimit : std::nullopt,
                .ruleset = room.ruleset()};

    for (SeatIndex seat = 0; seat < std::ssize(room.members); ++seat)
        setup.seats.push_back(seatFor(seat, room));

    const auto puzzleSeed = qFromLittleEndian<quint64>(&digest.data[8]);
    Random random(qFromLittleEndian<quint64>(&digest.data[16]));
    if (setup.ruleset == RulesetId::Classic)
        dealLevel(setup, settings, puzzleSeed, random);
    else
        dealStandard(setup, room, puzzleSeed, random);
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
