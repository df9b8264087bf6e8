#include "app/desktop/party/organiser_cards.h"

#include "app/desktop/kit/screens/choice_card.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/party/pick_card.h"
#include "app/desktop/party/views/party_wording.h"
#include "net/lobby/tournament_client.h"

namespace sudoduel {

void OrganiserCards::askWhomToRemove(QWidget &screen, const PartyView &view, TournamentClient &tournament)
{
    std::vector<ListedEntrant> entrants = view.listed();
    std::erase_if(entrants,
                  [](const ListedEntrant &entrant) { return entrant.whereabouts == Whereabouts::Removed; });
    QList<QStringList> rows;
    for (const ListedEntrant &entrant : entrants)
        rows.append({entrant.name, PartyWording::absence(entrant.whereabouts)});
    const auto *card = new PickCard(screen, tr("Remove whom?"), rows);
    QObject::connect(card, &PickCard::chosen, &tournament, [&screen, &tournament, entrants](int row) {
        const auto *question =
            new Overlay(screen, {tr("Remove them?"),
                                 tr("%1 loses the matches that they have not played, and cannot come back.")
                                     .arg(entrants[row].name),
                                 tr("Keep them"), tr("Remove")});
        QObject::connect(question, &Overlay::accepted, &tournament,
                         [&tournament, key = entrants[row].key] { tournament.remove(key); });
    });
}

void OrganiserCards::askWhatToCorrect(QWidget &screen, const PartyView &view, TournamentClient &tournament)
{
    // The latest first, since a mistake is mostly noticed at once.
    std::vector<ListedFixture> fixtures(view.state->fixtures.rbegin(), view.state->fixtures.rend());
    std::erase_if(fixtures, [](const ListedFixture &listed) {
        const Fixture &fixture = listed.fixture;
        return !fixture.first || !fixture.second || !(fixture.result || listed.match || listed.isDue);
    });
    QList<QStringList> rows;
    for (const ListedFixture &listed : fixtures)
        rows.append(
            {PartyWording::meeting(view, listed.fixture), PartyWording::result(view, listed.fixture)});
    const auto *card = new PickCard(screen, tr("Correct which result?"), rows);
    QObject::connect(card, &PickCard::chosen, &tournament, [&screen, &tournament, view, fixtures](int row) {
        askForResult(screen, view, fixtures[row], tournament);
    });
}

void OrganiserCards::askForResult(QWidget &screen, const PartyView &view, const ListedFixture &listed,
                                  TournamentClient &tournament)
{
    std::vector<std::optional<FixtureResult>> results{FixtureResult::FirstWon, FixtureResult::SecondWon};
    if (!view.hasBracket())
        results.emplace_back(FixtureResult::Drawn);
    QStringList choices;
    for (const std::optional<FixtureResult> result : results)
        choices.append(PartyWording::result(
            view, {.first = listed.fixture.first, .second = listed.fixture.second, .result = result}));
    if (listed.fixture.result) {
        results.emplace_back();
        choices.append(view.state->plan.kind == TournamentKind::Arena ? tr("Strike it out")
                                                                      : tr("Play it again"));
    }
    const auto *card = new ChoiceCard(screen, tr("The right result"), choices);
    QObject::connect(card, &ChoiceCard::chosen, &tournament,
                     [&tournament, results, fixture = listed.index](int choice) {
                         tournament.correct(fixture, results[choice]);
                     });
}

void OrganiserCards::askWhetherToEnd(QWidget &screen, TournamentClient &tournament)
{
    const auto *question = new Overlay(
        screen, {tr("End it now?"), tr("Running matches still count. After them the standings are final."),
                 tr("Play on"), tr("End the tournament")});
    QObject::connect(question, &Overlay::accepted, &tournament, &TournamentClient::end);
}

} // namespace sudoduel
