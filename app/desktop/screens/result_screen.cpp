#include "app/desktop/screens/result_screen.h"

#include "app/desktop/look/verbatim.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/match/progress_chart.h"
#include "app/desktop/match/seat_card.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"

#include <QFileInfo>

namespace sudoduel {
namespace {

SeatIndex seatOfTeam(const Setup &setup, TeamIndex team)
{
    return static_cast<SeatIndex>(std::ranges::find(setup.seats, team, &SeatSetup::team)
                                  - setup.seats.begin());
}

QString nameOfTeam(const Setup &setup, TeamIndex team)
{
    return QString::fromStdString(setup.seats[seatOfTeam(setup, team)].name);
}

} // namespace

ResultScreen::ResultScreen(const MatchReport &report, bool hasRoom)
    : m_rematch(new Button(tr("Rematch")))
    , m_review(new Button(tr("Review")))
    , m_status(Text::caption()->centred())
    , m_rating((new Text({}, 1.1, theme().cursor))->centred())
{
    const Match match = Match::after(report.replay);
    const Outcome outcome = match.finalOutcome();
    QBoxLayout *cards = row({});
    for (TeamIndex team = 0; team < teamCount; ++team) {
        const SeatIndex seat = seatOfTeam(match.setup(), team);
        const SeatState &state = match.state().seats[seat];
        const QString figures = tr("Points %1 · Cells %2 of %3 · Mistakes %4")
                                    .arg(match.state().points[team])
                                    .arg(state.filled)
                                    .arg(match.state().cluesOf(seat).emptyCells().size())
                                    .arg(state.mistakes);
        cards->addWidget(new SeatCard({team, nameOfTeam(match.setup(), team), figures, false,
                                       match.setup().seats[seat].loadout, true}),
                         1);
    }

    auto *room = new Button(tr("Room"));
    auto *trouble = Text::paragraph(report.trouble, theme().error)->centred();
    const QString saved = report.savedAs.isEmpty()
                              ? QString()
                              : tr("Replay saved as %1").arg(verbatim(QFileInfo(report.savedAs).fileName()));
    setContent(
        column({
            (new Text(headline(match, report.self), 3.8,
                      outcome.winner ? theme().sides[*outcome.winner] : theme().chalk))
                ->centred(),
            (new Text(explanation(match), 1.2))->centred(),
            m_rating,
            trouble,
            cards,
            {new ProgressChart(report.replay, outcome.at), 1},
            m_status,
            row({{m_rematch->onClick(this, &ResultScreen::rematchRequested), 1},
                 {m_review->onClick(this, &ResultScreen::reviewRequested), 1},
                 {(new Button(tr("Watch")))->onClick(this, &ResultScreen::playbackRequested), 1},
                 {room->onClick(this, &ResultScreen::roomRequested), 1},
                 {(new Button(hasRoom ? tr("Leave") : tr("Done")))->onClick(this, &Screen::backRequested),
                  1}}),
            (new Text(saved, 0.8, theme().dimChalk))->centred(),
        }),
        50, m_rematch);
    for (Button *first : {m_rematch, m_review})
        first->setAccessibleDescription(headline(match, report.self) + u' ' + explanation(match));
    room->setVisible(hasRoom);
    m_rating->hide();
    trouble->setVisible(!report.trouble.isEmpty());
}

void ResultScreen::setRematch(Rematch state, const QString &status)
{
    if (state == Rematch::Impossible) {
        if (m_rematch->hasFocus())
            m_review->setFocus();
        setFocusProxy(m_review);
    }
    m_rematch->setVisible(state != Rematch::Impossible);
    m_rematch->accented(state == Rematch::Requested ? QColor() : theme().tiers[0]);
    m_rematch->setText(state == Rematch::Offered ? tr("Accept rematch") : tr("Rematch"));
    m_status->setText(status);
    m_status->setColour(state == Rematch::Offered ? theme().cursor : theme().dimChalk);
}

void ResultScreen::setRatingNote(const QString &note)
{
    m_rating->setText(note);
    m_rating->setVisible(!note.isEmpty());
}

QString ResultScreen::headline(const Match &match, std::optional<SeatIndex> self)
{
    const Outcome outcome = match.finalOutcome();
    if (!outcome.winner)
        return outcome.reason == EndReason::Void ? tr("No result") : tr("A draw");
    if (self && match.state().teamOf(*self) == outcome.winner)
        return tr("You win!");
    return tr("%1 wins").arg(nameOfTeam(match.setup(), *outcome.winner));
}

QString ResultScreen::explanation(const Match &match)
{
    const Outcome outcome = match.finalOutcome();
    if (outcome.reason == EndReason::Void)
        return tr("The two games disagreed about the match, so it does not count.");
    if (!outcome.winner)
        return tr("Time ran out with points, cells and mistakes all level.");

    const Setup &setup = match.setup();
    const QString winner = nameOfTeam(setup, *outcome.winner);
    const QString loser = nameOfTeam(setup, 1 - *outcome.winner);
    const QString time = Wording::clock(outcome.at);
    if (outcome.reason == EndReason::Solved)
        return tr("%1 filled the grid first, in %2.").arg(winner, time);
    if (outcome.reason != EndReason::Time)
        return (outcome.reason == EndReason::Resigned ? tr("%1 resigned after %2.") : tr("%1 left after %2."))
            .arg(loser, time);

    const MatchState &state = match.state();
    if (state.points[0] != state.points[1])
        return tr("Time ran out, and %1 had more points.").arg(winner);
    if (state.seats[0].filled != state.seats[1].filled)
        return tr("Time ran out level on points, and %1 had filled more cells.").arg(winner);
    return tr("Time ran out level on points and cells, and %1 had made fewer mistakes.").arg(winner);
}

} // namespace sudoduel
