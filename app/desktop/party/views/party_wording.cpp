#include "app/desktop/party/views/party_wording.h"

#include "app/desktop/kit/look/wording.h"

namespace sudoduel {
namespace {

constexpr int streakWorthTelling = 2;

} // namespace

QString PartyWording::name(TournamentKind kind)
{
    return std::array{tr("Arena"), tr("Knockout"), tr("Round robin")}[indexOf(kind)];
}

QString PartyWording::summary(TournamentKind kind)
{
    return std::array{tr("Play as often as you can until time is up. People may come and go."),
                      tr("Winners go on to the next round, until one is left."),
                      tr("Everyone plays everyone once. Best for a small group.")}[indexOf(kind)];
}

QString PartyWording::title(const QString &organiser, TournamentKind kind)
{
    return std::array{tr("%1's arena"), tr("%1's knockout"), tr("%1's round robin")}[indexOf(kind)].arg(
        organiser);
}

QString PartyWording::title(const PartyView &view)
{
    return view.state ? title(view.state->title, view.state->plan.kind) : tr("Tournament");
}

QString PartyWording::invitation(const TournamentNotice &notice)
{
    if (notice.phase == TournamentPhase::Finished)
        return tr("The tournament is over.");
    const int entrants = notice.entrants;
    return notice.phase == TournamentPhase::Gathering
               ? tr("A tournament is about to start. Entrants: %1").arg(entrants)
               : tr("A tournament is under way. Entrants: %1").arg(entrants);
}

QString PartyWording::round(int round, int rounds)
{
    const QStringList last{tr("Final"), tr("Semi-finals"), tr("Quarter-finals")};
    return last.value(rounds - 1 - round, tr("Round %1").arg(round + 1));
}

QString PartyWording::stage(const PartyView &view)
{
    if (!view.state)
        return {};
    switch (view.state->phase) {
    case TournamentPhase::Gathering:
        return tr("Entrants: %1").arg(view.listed().size());
    case TournamentPhase::Paused:
        return tr("Paused");
    case TournamentPhase::Closing:
        return tr("Last matches");
    case TournamentPhase::Finished:
        return tr("Final standings");
    case TournamentPhase::Running:
        break;
    }
    if (view.state->plan.kind == TournamentKind::Arena)
        return tr("Arena ends in");
    return view.hasBracket() ? round(view.currentRound(), view.state->rounds)
                             : tr("Round %1 of %2").arg(view.currentRound() + 1).arg(view.state->rounds);
}

QString PartyWording::clock(const PartyView &view)
{
    const bool counts = view.isIn(TournamentPhase::Running) || view.isIn(TournamentPhase::Paused);
    return counts && view.state->plan.kind == TournamentKind::Arena ? Wording::clock(view.timeLeft)
                                                                    : QString();
}

QString PartyWording::nextStep(const PartyView &view)
{
    if (!view.state)
        return tr("Connecting…");
    if (view.isIn(TournamentPhase::Finished))
        return ending(view)
               + (view.hasBracket() && view.listed().size() > 3
                      ? u' ' + tr("Whoever lost to the winner ranks first in their round.")
                      : QString());
    if (view.isLost)
        return tr("The organiser's game is not answering. The tournament goes on when it is back.");
    if (view.self() && view.self()->whereabouts == Whereabouts::Removed)
        return describe(TournamentError::Removed);
    const QString odds = view.state->plan.fairness == Fairness::Even
                             ? u' ' + tr("Quicker players get more cells to fill, so anyone can win.")
                             : QString();
    if (view.isIn(TournamentPhase::Gathering) && view.isOrganiser())
        return tr("Everyone nearby is invited. Start it once all are here.") + odds;
    if (view.canEnter())
        return tr("You are watching. Press Join to play.");
    if (!view.self())
        return tr("It began without you, so you are watching. You can join the next one.");
    if (view.isIn(TournamentPhase::Gathering))
        return tr("You are in. Once the tournament starts, your matches open by themselves.") + odds;
    if (!view.isExpected())
        return tr("You have no more matches. Stay to see who wins.");
    if (view.isIn(TournamentPhase::Paused))
        return tr("The organiser has paused the tournament.");
    return view.isIn(TournamentPhase::Closing) ? tr("The last matches are being played.") : nextMatch(view);
}

QString PartyWording::ending(const PartyView &view)
{
    const std::vector<ListedEntrant> ranked = view.listed();
    if (ranked.empty() || ranked.front().tally.games == 0)
        return tr("The tournament is over.");
    if (ranked.front().key == view.own)
        return tr("You have won the tournament!");
    if (!view.self())
        return tr("%1 has won the tournament!").arg(ranked.front().name);
    return tr("%1 has won. You took place %2 of %3.")
        .arg(ranked.front().name, QString::number(view.self()->tally.rank), QString::number(ranked.size()));
}

QString PartyWording::nextMatch(const PartyView &view)
{
    const EntrantIndex own = *view.state->find(view.own);
    const ListedFixture *next = view.state->nextFixtureOf(own);
    const std::optional<EntrantIndex> opponent = next ? next->fixture.opponentOf(own) : std::nullopt;
    if (!opponent)
        return view.hasBracket() ? tr("You are through. Your next opponent is not decided yet.")
                                 : tr("Your next match opens by itself as soon as an opponent is free.");
    const ListedEntrant &other = view.state->entrants[*opponent];
    if (other.whereabouts == Whereabouts::Missing)
        return tr("Waiting for %1, who is not here. If they stay away, you win.").arg(other.name);
    if (other.whereabouts == Whereabouts::Playing && !next->match)
        return tr("Next you play %1, who is still in a match.").arg(other.name);
    return tr("Next you play %1. The match opens by itself.").arg(other.name);
}

QString PartyWording::news(const PartyView &view)
{
    const std::vector<ListedEntrant> ranked = view.listed();
    if (ranked.empty() || view.isIn(TournamentPhase::Gathering))
        return {};
    if (view.isIn(TournamentPhase::Finished))
        return ranked.front().tally.games > 0 ? tr("%1 has won the tournament!").arg(ranked.front().name)
                                              : QString();
    for (const ListedFixture &listed : view.state->fixtures) {
        for (const std::optional<EntrantIndex> side : {listed.fixture.first, listed.fixture.second}) {
            if (listed.isDue && view.state->entrants[*side].whereabouts == Whereabouts::Missing)
                return tr("%1 has a minute to come back").arg(view.nameOf(side));
        }
    }
    const ListedEntrant &hottest = *std::ranges::max_element(
        ranked, {}, [](const ListedEntrant &entrant) { return entrant.tally.streak; });
    const int streak = hottest.tally.streak;
    return streak >= streakWorthTelling ? tr("%2 has won %1 in a row").arg(streak).arg(hottest.name)
                                        : QString();
}

QString PartyWording::absence(Whereabouts whereabouts)
{
    switch (whereabouts) {
    case Whereabouts::Missing:
        return tr("not here");
    case Whereabouts::Left:
        return tr("has left");
    case Whereabouts::Removed:
        return tr("removed");
    default:
        return {};
    }
}

QString PartyWording::meeting(const PartyView &view, const Fixture &fixture)
{
    return tr("%1 against %2").arg(view.nameOf(fixture.first), view.nameOf(fixture.second));
}

QString PartyWording::result(const PartyView &view, const Fixture &fixture)
{
    if (!fixture.result)
        return fixture.running ? tr("Being played") : tr("Not played yet");
    if (!fixture.winner())
        return fixture.result == FixtureResult::Drawn ? tr("A draw") : tr("Both lost");
    return (fixture.basis == FixtureBasis::Walkover ? tr("%1 won by walkover") : tr("%1 won"))
        .arg(view.nameOf(fixture.winner()));
}

} // namespace sudoduel
