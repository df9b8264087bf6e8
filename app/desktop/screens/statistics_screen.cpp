#include "app/desktop/screens/statistics_screen.h"

#include "app/desktop/look/wording.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"

#include <QGridLayout>

namespace sudoduel {

StatisticsScreen::StatisticsScreen(const Statistics &statistics)
{
    const auto timeOf = [](std::optional<Millis> time) {
        return time ? Wording::clock(std::chrono::floor<std::chrono::seconds>(*time)) : tr("–");
    };
    auto *table = new QGridLayout;
    const auto addRow = [table](const QStringList &texts, double size, const QColor &colour) {
        const int line = table->rowCount();
        for (int place = 0; place < texts.size(); ++place) {
            auto *text = new Text(texts[place], size, colour);
            table->addWidget(place == 0 ? text : text->centred(), line, place);
            table->setColumnStretch(place, 1);
        }
        table->setRowStretch(line, 1);
    };
    addRow({tr("Sudoku"), tr("Solved"), tr("Without hints"), tr("Median time"), tr("Best without hints")}, 1,
           theme().dimChalk);
    for (int index = 0; index < gradeCount; ++index) {
        const Statistics::OfGrade of = statistics.of(static_cast<Grade>(index));
        addRow({Wording::name(static_cast<Grade>(index)), QString::number(of.solved),
                QString::number(of.withoutHints),
                timeOf(of.solved > 0 ? std::optional(of.median) : std::nullopt), timeOf(of.best)},
               1.5, of.solved > 0 ? theme().chalk : theme().dimChalk);
    }
    const auto dailies =
        std::ranges::count_if(statistics.solves, [](const Solve &solve) { return !solve.origin.isEmpty(); });
    const QString unreadable =
        statistics.unreadable > 0
            ? tr("Records that could not be read, and are not counted: %1").arg(statistics.unreadable)
            : QString();
    QLayout *title = titleRow(tr("Statistics"));
    setContent(column({title,
                       {table, 4},
                       new Text(tr("Daily puzzles solved: %1").arg(dailies), 1.2),
                       new Text(unreadable, 1, theme().error),
                       Stretch{}}),
               48, title->itemAt(1)->widget());
}

} // namespace sudoduel
