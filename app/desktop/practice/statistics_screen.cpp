#include "app/desktop/practice/statistics_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/puzzle_chooser.h"

namespace sudoduel {

StatisticsScreen::StatisticsScreen(const Statistics &statistics, const PuzzleChoice &choice)
{
    auto *table = new Table(
        tr("Statistics"), {4, 3, 5, 5, 7},
        {tr("Grade"), tr("Solved"), tr("Without hints"), tr("Median time"), tr("Best without hints")});
    const auto *chooser = new PuzzleChooser(choice, *this);
    // Every grade has its row.
    chooser->grades()->setParent(this);
    chooser->grades()->hide();
    const auto refresh = [=] { table->setRows(rowsOf(statistics, chooser->choice().fitted()), {}); };
    connect(chooser, &PuzzleChooser::changed, table, refresh);
    refresh();
    const auto dailies =
        std::ranges::count_if(statistics.solves, [](const Solve &solve) { return !solve.origin.isEmpty(); });
    setContent(column({titleRow(tr("Statistics")),
                       row({{chooser->kinds(), 1}, {chooser->sides(), 1}}),
                       {table, 3},
                       new Text(tr("Daily puzzles solved: %1").arg(dailies), 1.2),
                       {fitted(Text::paragraph(statistics.warning, theme().error)), 1}}),
               52, chooser->kinds());
}

QList<QStringList> StatisticsScreen::rowsOf(const Statistics &statistics, PuzzleChoice choice)
{
    QList<QStringList> rows;
    for (const Grade grade : gradesOf(choice.kind)) {
        choice.grade = grade;
        const Statistics::OfGrade of = statistics.of(choice);
        rows.append({Wording::name(grade), QString::number(of.solved), QString::number(of.withoutHints),
                     of.solved > 0 ? Wording::clock(of.median) : tr("–"),
                     of.best ? Wording::clock(*of.best) : tr("–")});
    }
    return rows;
}

} // namespace sudoduel
