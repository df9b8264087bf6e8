#include "app/desktop/party/views/board_pages.h"
#include "app/desktop/party/views/party_wording.h"

namespace sudoduel {
namespace {

constexpr int roundsOnAPage = 3;
/// In heights of a plate. A narrower one has no room for a note.
constexpr int widthForNote = 6;

/// Where the matches of one page go.
struct BracketGrid
{
    BracketGrid(QSize size, int rowHeight, int columnCount)
        : columns(columnCount)
        , top(rowHeight * 2 / 3)
        , height(size.height() - top)
        , gap(rowHeight / 3)
        , stride((size.width() + gap) / columns)
        , plateHeight(std::max(std::min(rowHeight, height / matchesIn(0) * 2 / 5), 1))
        , stroke(std::max(rowHeight / 24, 1))
    {}

    int matchesIn(int column) const { return 1 << (columns - 1 - column); }
    int middleOf(int column, int row) const { return top + height * (2 * row + 1) / (2 * matchesIn(column)); }
    QRect plateAt(int column, int row, bool isSecond) const
    {
        return {column * stride, middleOf(column, row) + (isSecond ? stroke : -stroke - plateHeight),
                stride - gap, plateHeight};
    }

    int columns;
    int top;
    int height;
    int gap;
    int stride;
    int plateHeight;
    int stroke;
};

NamePlate sideOf(const ListedFixture &listed, std::optional<EntrantIndex> side, const PartyView &view,
                 const QRect &area)
{
    using enum NamePlate::Tone;
    const Fixture &fixture = listed.fixture;
    if (!side) {
        const bool isBye = fixture.result && fixture.basis == FixtureBasis::Bye;
        return {.area = area, .name = isBye ? PartyWording::tr("Bye") : QString(), .tone = Out};
    }
    const ListedEntrant &entrant = view.state->entrants[*side];
    NamePlate plate{.area = area, .key = entrant.key, .name = entrant.name, .isOwn = entrant.key == view.own};
    if (fixture.result)
        plate.tone = fixture.winner() == side ? Won : Out;
    else if (listed.match)
        plate.tone = Playing;
    if (area.width() >= widthForNote * area.height() && plate.tone != Won)
        plate.note =
            plate.tone == Playing ? PartyWording::tr("playing") : PartyWording::absence(entrant.whereabouts);
    return plate;
}

void addLinesOnward(BoardPage &page, const BracketGrid &grid, int column, int row)
{
    const int start = (column + 1) * grid.stride - grid.gap;
    const int bend = start + grid.gap / 2;
    const int from = grid.middleOf(column, row);
    const int to = grid.middleOf(column + 1, row / 2);
    page.lines.emplace_back(start, from, bend - start, grid.stroke);
    page.lines.emplace_back(bend, std::min(from, to), grid.stroke, std::abs(to - from) + grid.stroke);
    page.lines.emplace_back(bend, to, start + grid.gap - bend, grid.stroke);
}

void addMatch(BoardPage &page, const BracketGrid &grid, QPoint place, const ListedFixture &listed,
              const PartyView &view)
{
    const Fixture &fixture = listed.fixture;
    page.plates.push_back(sideOf(listed, fixture.first, view, grid.plateAt(place.x(), place.y(), false)));
    page.plates.push_back(sideOf(listed, fixture.second, view, grid.plateAt(place.x(), place.y(), true)));
    if (place.x() + 1 < grid.columns)
        addLinesOnward(page, grid, place.x(), place.y());
    if (fixture.first && fixture.second)
        page.sentences.append(QStringList{PartyWording::round(fixture.round, view.state->rounds),
                                          PartyWording::meeting(view, fixture),
                                          PartyWording::result(view, fixture)}
                                  .join(". "));
}

} // namespace

std::vector<BoardPage> bracketPages(const PartyView &view, QSize size, int rowHeight)
{
    const TournamentState &state = *view.state;
    const BracketGrid grid(size, rowHeight, std::min(state.rounds, roundsOnAPage));
    const int firstRound = std::min(view.currentRound(), state.rounds - grid.columns);
    std::vector<BoardPage> pages(1);
    std::array<int, roundsOnAPage> placed{};
    for (const ListedFixture &listed : state.fixtures) {
        const int column = listed.fixture.round - firstRound;
        if (column < 0 || column >= grid.columns)
            continue;
        const int page = placed[column] / grid.matchesIn(column);
        const int row = placed[column]++ % grid.matchesIn(column);
        pages.resize(std::max<std::size_t>(pages.size(), page + 1));
        addMatch(pages[page], grid, {column, row}, listed, view);
    }
    for (BoardPage &page : pages) {
        for (int column = 0; column < grid.columns; ++column)
            page.headings.push_back({{column * grid.stride, 0, grid.stride - grid.gap, grid.top},
                                     PartyWording::round(firstRound + column, state.rounds)});
    }
    return pages;
}

} // namespace sudoduel
