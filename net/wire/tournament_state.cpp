#include "net/wire/tournament_state.h"

#include "net/wire/limits.h"
#include "net/wire/text.h"

#include <QCoreApplication>

namespace sudoduel {
namespace {

struct TournamentText
{
    Q_DECLARE_TR_FUNCTIONS(Tournament)
};

} // namespace

bool ListedEntrant::isValid() const
{
    return isAcceptableLine(name, limits::nameLength) && tally.rank >= 1 && tally.rank <= mostEntrants
           && std::ssize(tally.latestPoints) <= latestPointsKept;
}

std::optional<EntrantIndex> TournamentState::find(const PublicKey &key) const
{
    const auto found = std::ranges::find(entrants, key, &ListedEntrant::key);
    return found == entrants.end() ? std::nullopt
                                   : std::optional(static_cast<EntrantIndex>(found - entrants.begin()));
}

std::vector<ListedEntrant> TournamentState::byRank() const
{
    std::vector<ListedEntrant> ranked = entrants;
    std::ranges::sort(ranked, {}, [](const ListedEntrant &entrant) { return entrant.tally.rank; });
    return ranked;
}

const ListedFixture *TournamentState::nextFixtureOf(EntrantIndex entrant) const
{
    const ListedFixture *next = nullptr;
    for (const ListedFixture &listed : fixtures) {
        if (listed.fixture.has(entrant) && (listed.match || (!next && !listed.fixture.result)))
            next = &listed;
    }
    return next;
}

bool TournamentState::isOpen() const
{
    return TournamentNotice{id, title, plan.kind, phase, static_cast<int>(entrants.size())}.isOpen();
}

bool TournamentState::isValid() const
{
    const auto isSide = [this](std::optional<EntrantIndex> side) {
        return !side || (*side >= 0 && *side < std::ssize(entrants));
    };
    const auto isSound = [&](const ListedFixture &listed) {
        const Fixture &fixture = listed.fixture;
        const bool needsBoth = listed.match || listed.isDue;
        return isSide(fixture.first) && isSide(fixture.second) && fixture.round >= 0
               && fixture.round < std::max(rounds, 1) && (!needsBoth || (fixture.first && fixture.second));
    };
    return isAcceptableLine(title, limits::nameLength) && plan.isValid() && rounds >= 0
           && rounds < mostEntrants && std::ssize(entrants) <= mostEntrants
           && std::ranges::all_of(fixtures, isSound);
}

bool TournamentNotice::isOpen() const
{
    const bool isUnderWay = phase == TournamentPhase::Running || phase == TournamentPhase::Paused;
    return entrants < mostEntrants
           && (phase == TournamentPhase::Gathering || (isUnderWay && kind == TournamentKind::Arena));
}

bool TournamentNotice::isValid() const
{
    return isAcceptableLine(title, limits::nameLength) && entrants >= 0 && entrants <= mostEntrants;
}

QString describe(TournamentError error)
{
    switch (error) {
    case TournamentError::NoTournament:
        return TournamentText::tr("This lobby holds no tournament.");
    case TournamentError::NotOrganiser:
        return TournamentText::tr("Only the organiser can do that.");
    case TournamentError::Full:
        return TournamentText::tr("The tournament is full.");
    case TournamentError::AlreadyBegun:
        return TournamentText::tr("The tournament has already begun.");
    case TournamentError::Over:
        return TournamentText::tr("The tournament is over.");
    case TournamentError::Removed:
        return TournamentText::tr("The organiser has removed you from the tournament.");
    case TournamentError::TooFew:
        return TournamentText::tr("A tournament needs at least three entrants. Bots can fill it up.");
    case TournamentError::Impossible:
        break;
    case TournamentError::NotStored:
        return TournamentText::tr("The lobby cannot write to its disk, so nothing was changed.");
    }
    return TournamentText::tr("That cannot be done as the tournament now stands.");
}

} // namespace sudoduel
