#include "app/desktop/replays/review_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/practice/coach/coach_wording.h"
#include "app/desktop/practice/coach/drill_button.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/desktop/replays/moment_wording.h"
#include "core/sudoku/solver.h"

namespace sudoduel {
namespace {

constexpr int needsListedInReview = 5;

Sheet sheetOf(const Moment &moment, const Grid &clues)
{
    Sheet sheet;
    for (const Cell cell : clues.emptyCells())
        sheet.cells[cell] = {moment.grid.at(cell), moment.jottings[cell]};
    return sheet;
}

Millis lostInPause(const Moment &moment)
{
    const auto *pause = std::get_if<moment::Pause>(&moment.what);
    return pause ? pause->lost() : 0ms;
}

/// The cell that the moment's story names, or else an easiest one.
Cell cellOfInterest(const Moment &moment, const HintGrid &hints)
{
    if (const auto *mistake = std::get_if<moment::Mistake>(&moment.what))
        return mistake->cell;
    if (const auto *pause = std::get_if<moment::Pause>(&moment.what); pause && pause->endedBy)
        return *pause->endedBy;
    return hints.cells.empty() ? Cell() : hints.cells.front().candidate.cell;
}

/// Takes only its share of a column, so that nothing around it moves when the text changes.
QWidget *steady(Text *text)
{
    auto *holder = new QWidget;
    holder->setLayout(column({text}));
    holder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return holder;
}

} // namespace

ReviewScreen::ReviewScreen(const MatchReport &report, const Context &context)
    : m_replay(report.replay)
    , m_setup(asSeenBy(report.self.value_or(0), report.replay.setup))
    , m_self(report.self)
    , m_reviews(reviewOf(report.replay))
    , m_seat(report.self.value_or(0))
    , m_allowsUniqueness(context.settings.uniquenessHints())
    , m_pace(Text::caption())
    , m_needs(Text::paragraph({}, theme().dimChalk))
    , m_moments(new Table(tr("Moments"), {2, 4, 5}, {tr("Time"), tr("Moment"), tr("Cost")}))
    , m_story(Text::paragraph())
    , m_board(new PracticeBoard(false))
    , m_legend(Text::paragraph({}, theme().dimChalk)->centred())
    , m_practise((new Button(tr("Practise this position")))->accented(theme().hintShade))
{
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_practise->onClick(this, &ReviewScreen::requestPractice);
    auto *drill = new DrillButton(context.learning, *this);
    if (m_self) {
        m_practise->setDetail(tr("No rematch after this"));
        drill->setWarning(tr("No rematch after this"));
    }

    // Back is on the left, so that Right always leads from the list to practice.
    setContent(halves(column({titleRow(tr("Review")),
                              playerSwitch(),
                              m_pace,
                              {steady(m_needs), 3},
                              {m_moments, 7},
                              {steady(m_story), 4},
                              drill}),
                      column({{m_board, 15}, {steady(m_legend), 2}, m_practise})),
               55.6, m_moments);

    connect(m_moments->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ReviewScreen::showMoment);
    connect(&m_ladder, &HintLadder::changed, this, &ReviewScreen::showBoard);
    connect(drill, &DrillButton::drillRequested, this, &ReviewScreen::drillRequested);
    connect(&m_finder, &NeedsFinder::found, this, [this](const std::vector<Need> &needs) {
        m_needs->setText(CoachWording::summaryOf(needs, needsListedInReview).join(u' '));
    });
    showSeat(m_seat);
}

Stepper *ReviewScreen::playerSwitch()
{
    QStringList names;
    for (const SeatSetup &seat : m_setup.seats) {
        const QString name = QString::fromStdString(seat.name);
        names.append(m_self == names.size() ? tr("%1 (you)").arg(name) : name);
    }
    auto *stepper = new Stepper(tr("Player"), names, m_seat);
    connect(stepper, &Stepper::chosen, this, &ReviewScreen::showSeat);
    return stepper;
}

void ReviewScreen::showSeat(SeatIndex seat)
{
    m_moments->selectionModel()->clear();
    m_seat = seat;
    const std::vector<Moment> &moments = m_reviews[seat].moments;
    QList<QStringList> rows;
    for (const Moment &moment : moments)
        rows.append(MomentWording::row(moment));
    m_pace->setText(MomentWording::pace(m_reviews[seat]));
    m_needs->clear();
    m_finder.start(m_replay, seat, m_allowsUniqueness);
    m_moments->setRows(rows, tr("No long pause, no mistake and no ability."));
    if (moments.empty())
        return showMoment();
    const auto costliest = std::ranges::max_element(moments, {}, lostInPause) - moments.begin();
    m_moments->setCurrentIndex(m_moments->model()->index(static_cast<int>(costliest), 0));
    // Queued, because at first the list has no size.
    QMetaObject::invokeMethod(
        this, [this] { m_moments->scrollTo(m_moments->currentIndex()); }, Qt::QueuedConnection);
}

void ReviewScreen::showMoment()
{
    const Moment *moment = currentMoment();
    const bool isPlayable = moment && !moment->grid.emptyCells().empty();
    m_story->setText(moment ? MomentWording(m_setup, m_seat, m_self == m_seat).story(*moment) : QString());
    m_practise->setEnabled(isPlayable);
    retractAnnouncements(*this);
    announce(*this, m_story->text());

    m_ladder.close();
    if (isPlayable) {
        m_ladder.setPosition(Position{moment->grid, solve(clues(), 1).first, moment->jottings, {}});
        m_ladder.climbTo(Rung::Where, std::nullopt);
    }
}

void ReviewScreen::showBoard()
{
    PracticeBoard::Face face{.clues = clues(), .hint = {.rung = Rung::Where}};
    if (const auto *hints = m_ladder.hints())
        face.hint.grid = std::get<HintGrid>(hints->found);
    if (const Moment *moment = currentMoment()) {
        face.sheet = sheetOf(*moment, clues());
        if (const auto *mistake = std::get_if<moment::Mistake>(&moment->what)) {
            face.sheet.cells[mistake->cell].entry = mistake->digit;
            face.errors = {mistake->cell};
        }
        m_board->select(cellOfInterest(*moment, face.hint.grid));
    }
    m_board->setFace(face);
    if (const QString legend = MomentWording::openCells(face.hint.grid); legend != m_legend->text()) {
        m_legend->setText(legend);
        announce(*this, legend);
    }
}

void ReviewScreen::requestPractice()
{
    if (const Moment *moment = currentMoment())
        emit practiceRequested(clues(), sheetOf(*moment, clues()), moment->at);
}

const Grid &ReviewScreen::clues() const
{
    const Moment *moment = currentMoment();
    return m_setup.puzzles[m_setup.seats[moment ? moment->owner : m_seat].puzzle];
}

const Moment *ReviewScreen::currentMoment() const
{
    const QModelIndex current = m_moments->currentIndex();
    return current.isValid() ? &m_reviews[m_seat].moments[current.row()] : nullptr;
}

} // namespace sudoduel
