#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/party/views/board_pages.h"
#include "app/desktop/party/views/party_wording.h"

#include <span>

namespace sudoduel {
namespace {

constexpr std::size_t latestPointsShown = 3;
/// In heights of a row.
constexpr double narrowestStandings = 7.5;
constexpr double narrowestEntry = 5;

QString latestPointsOf(const EntrantTally &tally)
{
    QStringList points;
    for (const int each :
         std::span(tally.latestPoints).last(std::min(tally.latestPoints.size(), latestPointsShown)))
        points.append(u'+' + QString::number(each));
    return points.isEmpty() ? QString() : leftToRight(points.join(u' '));
}

NamePlate standingOf(const ListedEntrant &entrant, const PartyView &view)
{
    NamePlate plate{.key = entrant.key,
                    .name = entrant.name,
                    .note = PartyWording::absence(entrant.whereabouts),
                    .isOwn = entrant.key == view.own};
    const bool isAbsent = !plate.note.isEmpty();
    if (isAbsent)
        plate.tone = NamePlate::Tone::Out;
    if (view.isIn(TournamentPhase::Gathering))
        return plate;
    plate.rank = QString::number(entrant.tally.rank);
    plate.points = QString::number(entrant.tally.points);
    if (!isAbsent) {
        plate.note = latestPointsOf(entrant.tally);
        plate.isOnStreak = entrant.tally.streak >= winsToDouble;
    }
    if (entrant.tally.rank == 1 && entrant.tally.points > 0)
        plate.tone = NamePlate::Tone::Leading;
    return plate;
}

QString sentenceFor(const NamePlate &plate)
{
    return plate.rank.isEmpty()
               ? plate.name
               : PartyWording::tr("Place %1: %2. Points: %3").arg(plate.rank, plate.name, plate.points);
}

} // namespace

std::vector<BoardPage> standingsPages(const PartyView &view, QSize size, int rowHeight)
{
    const std::vector<ListedEntrant> entrants = view.listed();
    const int count = static_cast<int>(entrants.size());
    const int gap = std::max(rowHeight / 9, 1);
    const int rows = std::max((size.height() + gap) / (rowHeight + gap), 1);
    const double narrowest = view.isIn(TournamentPhase::Gathering) ? narrowestEntry : narrowestStandings;
    const int fitting = std::max(static_cast<int>(size.width() / (narrowest * rowHeight)), 1);
    const int columns = std::clamp((count + rows - 1) / rows, 1, fitting);
    const int stride = (size.width() + 2 * gap) / columns;

    std::vector<BoardPage> pages(std::max((count + rows * columns - 1) / (rows * columns), 1));
    for (int index = 0; index < count; ++index) {
        NamePlate plate = standingOf(entrants[index], view);
        plate.area = {index / rows % columns * stride, index % rows * (rowHeight + gap), stride - 2 * gap,
                      rowHeight};
        BoardPage &page = pages[index / (rows * columns)];
        page.sentences.append(sentenceFor(plate));
        page.plates.push_back(std::move(plate));
    }
    return pages;
}

} // namespace sudoduel
