#include "net/peer/draw.h"

#include "core/sudoku/generator.h"

#include <QtEndian>

namespace sudoduel {
namespace {

/// Seeds stay exact in programs that read every JSON number as a double.
constexpr std::uint64_t seedMask = (std::uint64_t{1} << 53) - 1;

Grid puzzleFor(const RoomSettings &settings, std::uint64_t seed)
{
    if (settings.puzzle)
        return *settings.puzzle;
    const auto graded = settings.grade ? generatePuzzle({settings.grade, {}}, seed) : std::nullopt;
    return graded ? *graded : duelPuzzle(seed);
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
    Setup setup{settings.mode,
                {puzzleFor(settings, qFromLittleEndian<quint64>(&digest.data[8]))},
                qFromLittleEndian<quint64>(digest.data.data()) & seedMask,
                settings.limit,
                {}};
    for (const Member &member : room.members) {
        const Loadout loadout = settings.abilities ? member.profile.loadout : Loadout();
        setup.seats.push_back(
            {member.profile.name.toStdString(), member.team, loadout, 0, member.profile.bot});
    }
    return setup;
}

bool isFairDraw(const Room &room, const std::vector<Digest> &commitments, const to_member::Start &start)
{
    if (commitments.size() != room.members.size()
        || !std::ranges::equal(start.secrets, commitments, {}, commitmentTo))
        return false;
    Room expected = room;
    if (room.settings.grade && !room.settings.puzzle)
        expected.settings.puzzle = start.setup.puzzles.front();
    return drawSetup(expected, start.secrets) == start.setup;
}

} // namespace sudoduel
