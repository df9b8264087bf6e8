#include "app/desktop/party/views/party_view.h"

#include <bit>

namespace sudoduel {

bool PartyView::isUnderWay() const
{
    return state && !isIn(TournamentPhase::Gathering) && !isIn(TournamentPhase::Finished);
}

bool PartyView::hasBracket() const
{
    return state && state->plan.kind == TournamentKind::Knockout && state->rounds > 0;
}

const ListedEntrant *PartyView::self() const
{
    const std::optional<EntrantIndex> index = state ? state->find(own) : std::nullopt;
    return index ? &state->entrants[*index] : nullptr;
}

bool PartyView::isExpected() const
{
    using enum Whereabouts;
    const ListedEntrant *entrant = self();
    return entrant && entrant->whereabouts != Done && entrant->whereabouts != Left
           && entrant->whereabouts != Removed;
}

bool PartyView::canEnter() const
{
    if (const ListedEntrant *entrant = self())
        return entrant->whereabouts == Whereabouts::Left && !isIn(TournamentPhase::Finished);
    return state && state->isOpen();
}

std::vector<ListedEntrant> PartyView::listed() const
{
    if (!isIn(TournamentPhase::Gathering))
        return state ? state->byRank() : std::vector<ListedEntrant>();
    std::vector<ListedEntrant> entered = state->entrants;
    std::erase_if(entered, [](const ListedEntrant &entrant) {
        return entrant.whereabouts == Whereabouts::Left || entrant.whereabouts == Whereabouts::Removed;
    });
    return entered;
}

QString PartyView::nameOf(std::optional<EntrantIndex> entrant) const
{
    return entrant ? state->entrants[*entrant].name : QString();
}

int PartyView::currentRound() const
{
    int round = std::max(state->rounds - 1, 0);
    for (const ListedFixture &each : state->fixtures) {
        if (!each.fixture.result)
            round = std::min(round, each.fixture.round);
    }
    return round;
}

int PartyView::nextFullSize() const
{
    const std::size_t least = std::max<std::size_t>(listed().size() + 1, fewestEntrants);
    const bool isKnockout = state && state->plan.kind == TournamentKind::Knockout;
    return std::min(static_cast<int>(isKnockout ? std::bit_ceil(least) : least + least % 2), mostEntrants);
}

} // namespace sudoduel
