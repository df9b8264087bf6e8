#include "app/desktop/practice/practice_home_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/coach/drill_button.h"
#include "app/desktop/practice/puzzle_chooser.h"

namespace sudoduel {

PracticeHomeScreen::PracticeHomeScreen(const PuzzleChoice &choice, bool dailyIsSolved,
                                       const LearningLog &learning)
    : m_saves(
          new Table(tr("Open games"), {11, 6, 4, 6}, {tr("Puzzle"), tr("Filled"), tr("Time"), tr("Played")}))
    , m_notice(Text::paragraph())
{
    const auto *chooser = new PuzzleChooser(choice, *this);
    Button *fresh = (new Button(tr("New puzzle")))->accented(theme().hintShade);
    fresh->setDetail(tr("Alone, with hints that guide"));
    fresh->onClick(this, [this, chooser] { emit newRequested(chooser->choice()); });
    Button *daily = (new Button(tr("Today's Sudoku")))->onClick(this, &PracticeHomeScreen::dailyRequested);
    daily->setDetail(dailyIsSolved ? tr("Solved! There is a new one tomorrow") : tr("The same for everyone"));
    auto *drill = new DrillButton(learning, *this);
    connect(drill, &DrillButton::drillRequested, this, &PracticeHomeScreen::drillRequested);
    connect(m_saves, &Table::chosen, this, [this](int row) { emit resumeRequested(QString(m_paths[row])); });

    setContent(
        column({
            titleRow(tr("Practice")),
            {row({{column(
                       {Text::caption(tr("Start")), fresh, chooser->kinds(), chooser->sides(),
                        chooser->grades(), daily,
                        Text::caption(tr("Bring your own, or drop a file on this window")),
                        (new Button(tr("Open a file…")))->onClick(this, &PracticeHomeScreen::openRequested),
                        row({{(new Button(tr("Paste")))->onClick(this, &PracticeHomeScreen::pasteRequested),
                              1},
                             {(new Button(tr("Type a Sudoku")))
                                  ->onClick(this, &PracticeHomeScreen::typeRequested),
                              1}}),
                        Stretch{}}),
                   4},
                  gap(0.2),
                  {column({Text::caption(tr("Carry on")),
                           {m_saves, 1},
                           drill,
                           (new Button(tr("Statistics")))
                               ->onClick(this, &PracticeHomeScreen::statisticsRequested)}),
                   7}}),
             1},
            row({gap(3.6), {m_notice->centred(), 1}, gap(3.6)}),
        }),
        55, fresh);
}

void PracticeHomeScreen::setSaves(const std::vector<SaveSummary> &saves)
{
    m_paths.clear();
    QList<QStringList> rows;
    for (const SaveSummary &save : saves) {
        m_paths.append(save.path);
        const Puzzle &puzzle = save.header.puzzle;
        const QString grade =
            tr("%1 · %2").arg(Wording::name(puzzle.kind()), Wording::name(save.header.grade()));
        rows.append(
            {save.header.origin.isEmpty() ? grade : tr("%1 (daily)").arg(Wording::name(save.header.grade())),
             tr("%1 of %2").arg(save.filled).arg(puzzle.openSpots().size()), Wording::clock(save.elapsed),
             QLocale().toString(save.lastPlayed, tr("d MMM"))});
    }
    m_saves->setRows(rows, tr("Every move is saved. Games that you leave will wait here."));
}

void PracticeHomeScreen::setNotice(const QString &text, bool isError)
{
    m_notice->setText(text);
    m_notice->setColour(isError ? theme().error : theme().dimChalk);
}

} // namespace sudoduel
