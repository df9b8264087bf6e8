#include "app/desktop/screens/practice_home_screen.h"

#include "app/desktop/look/wording.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/stepper.h"
#include "app/desktop/widgets/table.h"
#include "app/desktop/widgets/text.h"
#include "core/sudoku/grader.h"

namespace sudoduel {

PracticeHomeScreen::PracticeHomeScreen(Grade grade, bool dailyIsSolved)
    : m_saves(
          new Table(tr("Open games"), {5, 4, 3, 5}, {tr("Puzzle"), tr("Filled"), tr("Time"), tr("Played")}))
    , m_notice(Text::paragraph())
{
    QStringList grades;
    for (int index = 0; index < gradeCount; ++index)
        grades.append(Wording::name(static_cast<Grade>(index)));
    auto *chooser = new Stepper(tr("Grade"), grades, static_cast<int>(grade));
    Button *fresh = (new Button(tr("New puzzle")))->accented(theme().hintShade);
    fresh->setDetail(tr("Alone, with hints that guide"));
    fresh->onClick(this, [this, chooser] { emit newRequested(static_cast<Grade>(chooser->current())); });
    Button *daily = (new Button(tr("Today's puzzle")))->onClick(this, &PracticeHomeScreen::dailyRequested);
    daily->setDetail(dailyIsSolved ? tr("Solved! There is a new one tomorrow") : tr("The same for everyone"));
    connect(m_saves, &Table::chosen, this, [this](int row) { emit resumeRequested(QString(m_paths[row])); });

    setContent(
        column({
            titleRow(tr("Practice")),
            {row({{column(
                       {Text::caption(tr("Start")), fresh, chooser, daily, gap(0.2),
                        Text::caption(tr("Bring your own, or drop a file on this window")),
                        (new Button(tr("Open a file…")))->onClick(this, &PracticeHomeScreen::openRequested),
                        (new Button(tr("Paste")))->onClick(this, &PracticeHomeScreen::pasteRequested),
                        (new Button(tr("Type one in")))->onClick(this, &PracticeHomeScreen::typeRequested),
                        Stretch{}}),
                   4},
                  gap(0.6),
                  {column({Text::caption(tr("Carry on")),
                           {m_saves, 1},
                           (new Button(tr("Statistics")))
                               ->onClick(this, &PracticeHomeScreen::statisticsRequested)}),
                   5}}),
             1},
            row({gap(3.6), {m_notice->centred(), 1}, gap(3.6)}),
        }),
        52, fresh);
}

void PracticeHomeScreen::setSaves(const std::vector<SaveSummary> &saves)
{
    m_paths.clear();
    QList<QStringList> rows;
    for (const SaveSummary &save : saves) {
        m_paths.append(save.path);
        const QString grade = Wording::name(solveByTechniques(save.header.clues).grade);
        rows.append({save.header.origin.isEmpty() ? grade : tr("%1 (daily)").arg(grade),
                     tr("%1 of %2").arg(save.filled).arg(save.header.clues.emptyCells().size()),
                     Wording::clock(std::chrono::floor<std::chrono::seconds>(save.elapsed)),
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
