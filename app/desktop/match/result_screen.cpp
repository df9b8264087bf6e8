#include "app/desktop/match/result_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/panels/place_list.h"
#include "app/desktop/match/panels/progress_chart.h"
#include "app/desktop/match/panels/seat_grid.h"
#include "app/desktop/match/race/advice_wording.h"
#include "core/match/scored_rules.h"

#include <QFileInfo>
#include <QKeyEvent>

namespace sudoduel {
namespace {

/// To the millisecond, so that the sum comes out as shown.
QString secondsOf(Millis time)
{
    return ResultScreen::tr("%1 s").arg(std::chrono::duration<double>(time).count(), 0, 'g', 9);
}

/// With no time limit to run on to, a list that stops early ends with its last command.
Millis endOf(const Match &match)
{
    return match.state().ending || match.state().rule().hasTimeLimit ? match.finalOutcome().at
                                                                     : match.state().lastCommandAt;
}

} // namespace

ResultScreen::ResultScreen(const MatchReport &report, bool hasRoom)
    : m_onward(new Button)
    , m_rematch(new Button(tr("Rematch")))
    , m_status(Text::caption()->centred())
    , m_rating((new Text(report.record, 1.1, theme().cursor))->centred())
    , m_series((new Text({}, 1.3, theme().cursor))->centred())
{
    const SeatIndex own = report.self.value_or(0);
    const Replay replay = asSeenBy(own, report.replay);
    const Match match = Match::after(replay);
    const Outcome outcome = match.finalOutcome();
    const OutcomeWording wording(match);
    const bool isRace = match.state().rule().isSimultaneous;
    Button *review = (new Button(tr("Review")))->onClick(this, &ResultScreen::reviewRequested);
    Button *watch = (new Button(tr("Watch")))->onClick(this, &ResultScreen::playbackRequested);
    m_next = isRace ? review : watch;
    auto *room = new Button(tr("Room"));
    auto *trouble = Text::paragraph(report.trouble, theme().error)->centred();
    auto *advice = Text::paragraph(AdviceWording::of(replay, report.self), theme().cursor)->centred();
    const QString saved =
        report.savedAs.isEmpty()
            ? QString()
            : tr("Replay saved as %1").arg(leftToRight(QFileInfo(report.savedAs).fileName()));
    setContent(
        column({
            (new Text(wording.headline(report.self), 3.8,
                      outcome.winner && match.state().rule().teams > 1
                          ? theme().sides[std::min(*outcome.winner, teamCount - 1)]
                          : theme().chalk))
                ->centred(),
            (new Text(wording.explanation(), 1.2))->centred(),
            m_series,
            m_rating,
            trouble,
            {standingsOf(replay, match, own), 1},
            advice,
            m_status,
            row({{m_onward->onClick(this, &ResultScreen::onwardRequested), 2},
                 {m_rematch->onClick(this, &ResultScreen::rematchRequested), 1},
                 {review, 1},
                 {watch, 1},
                 {room->onClick(this, &ResultScreen::roomRequested), 1},
                 {(new Button(hasRoom ? tr("Leave") : tr("Done")))->onClick(this, &Screen::backRequested),
                  1}}),
            (new Text(saved, 0.8, theme().dimChalk))->centred(),
        }),
        50, m_rematch);
    for (Button *first : {m_onward, m_rematch, m_next})
        first->setAccessibleDescription(
            QStringList{wording.headline(report.self), wording.explanation(), advice->text()}
                .join(u' ')
                .trimmed());
    advice->setVisible(!advice->text().isEmpty());
    m_onward->hide();
    m_series->hide();
    room->setVisible(hasRoom);
    review->setVisible(isRace);
    m_rating->setVisible(!report.record.isEmpty());
    trouble->setVisible(!report.trouble.isEmpty());
}

void ResultScreen::setRematch(Rematch state, const QString &status)
{
    if (state == Rematch::Impossible) {
        if (m_rematch->hasFocus())
            m_next->setFocus();
        setFocusProxy(m_next);
    }
    m_rematch->setVisible(state != Rematch::Impossible);
    m_rematch->accented(state == Rematch::Requested || !m_onward->isHidden() ? QColor() : theme().tiers[0]);
    const QString single = state == Rematch::Offered ? tr("Accept rematch") : tr("Rematch");
    m_rematch->setText(m_rematchText.isEmpty() ? single : m_rematchText);
    if (status != m_status->text())
        announce(*this, status);
    m_status->setText(status);
    m_status->setColour(state == Rematch::Offered ? theme().cursor : theme().dimChalk);
}

void ResultScreen::leadOn(const QString &text)
{
    m_onward->setText(text);
    m_onward->accented(theme().tiers[0])->show();
    m_rematch->accented({});
    setFocusProxy(m_onward);
}

void ResultScreen::setSeries(const QString &score, const QString &rematch)
{
    m_series->setText(score);
    m_series->setVisible(!score.isEmpty());
    m_rematchText = rematch;
    m_rematch->setAccessibleDescription(QString(m_rematch->accessibleDescription() + u' ' + score).trimmed());
}

void ResultScreen::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_R && m_rematch->isVisible())
        emit rematchRequested();
    else
        Screen::keyPressEvent(event);
}

void ResultScreen::setRatingNote(const QString &note)
{
    if (note.isEmpty())
        return;
    m_rating->setText(note);
    m_rating->show();
}

QLayout *ResultScreen::standingsOf(const Replay &replay, const Match &match, SeatIndex own)
{
    if (match.state().rule().hasPlaces) {
        auto *places = new PlaceList(static_cast<int>(replay.setup.seats.size()));
        SeatView view = asSeenBy(own, match.viewAt(own, match.settlesAt()));
        for (PlayerView &player : view.players)
            player.effects = {};
        places->setView(view);
        places->makeFocusable();
        return column({{places, 1}});
    }
    auto *cards = new SeatGrid(teamCount);
    cards->setFaces(facesOf(match, own));
    return column({cards, {new ProgressChart(replay, endOf(match), own), 1}});
}

std::vector<SeatCard::Face> ResultScreen::facesOf(const Match &match, SeatIndex own)
{
    std::vector<SeatCard::Face> faces;
    faces.reserve(match.setup().seats.size());
    for (SeatIndex seat = 0; seat < std::ssize(match.setup().seats); ++seat)
        faces.push_back(cardOf(match.state(), seat, endOf(match), own));
    return faces;
}

SeatCard::Face ResultScreen::cardOf(const MatchState &state, SeatIndex seat, Millis end, SeatIndex own)
{
    const ModeRule &rule = state.rule();
    const SeatSetup &setup = state.setup().seats[seat];
    const SeatState &player = state.seats[seat];
    const int line = rule.teams > 1 ? setup.team : seat;
    SeatCard::Face face{.colour = theme().ofSeat(rule.mode, seat, setup.team, own),
                        .name = QString::fromStdString(setup.name),
                        .status = tr("Cells %1 · Mistakes %2").arg(player.filled).arg(player.mistakes),
                        .loadout = setup.loadout,
                        .legend = line,
                        .column = line % teamCount};
    if (rule.hasScores) {
        const Score score = scoreOf(state, seat, end);
        //: How a score is worked out: points, the time that they are measured against, and the player's own
        //: time.
        const QString working =
            tr("%n point(s) / 81 × %1 / %2 = %3", nullptr, score.points)
                .arg(secondsOf(score.whole), secondsOf(score.own), ModeWording::score(score.value()));
        face.detail = score.points > 0 ? working : tr("Points: %1, so the score is 0").arg(score.points);
    }
    if (rule.teams == 1 && state.seats.size() > teamCount)
        face.name = tr("%1 · %2").arg(Wording::seatLetter(seat), face.name);
    if (const auto figures = faceOf(rule.mode).seatFigures)
        face.status = figures({state, seat, end});
    if (player.vacatedAt)
        face.status = tr("Left after %1").arg(Wording::clock(*player.vacatedAt));
    return face;
}

} // namespace sudoduel
