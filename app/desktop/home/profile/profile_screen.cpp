#include "app/desktop/home/profile/profile_screen.h"

#include "app/desktop/home/ladder/ladder_steps.h"
#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/home/profile/pace_chart.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {
namespace {

constexpr qsizetype keyDigitsShown = 4;

QList<QStringList> rowsOf(const std::vector<PlayerProgress::Friend> &friends)
{
    QList<QStringList> rows;
    for (const PlayerProgress::Friend &each : friends) {
        const bool hasNamesake = std::ranges::count(friends, each.name, &PlayerProgress::Friend::name) > 1;
        rows.append({hasNamesake ? each.name + " #" + each.key.left(keyDigitsShown) : each.name,
                     ProgressWording::record(each.record)});
    }
    return rows;
}

} // namespace

ProfileScreen::ProfileScreen(const QString &name, const PlayerProgress &progress)
{
    const Ladder ladder(progress);
    auto *steps = new LadderSteps(ladder, ladder.next());
    connect(steps, &LadderSteps::chosen, this, &ProfileScreen::rivalChosen);
    auto *friends = new Table(tr("Against friends"), {1, 2});
    friends->setRows(rowsOf(progress.friends()), tr("Duel a friend, and your record will be kept here."));
    int beaten = 0;
    for (int stage = 0; stage < ladder.size(); ++stage)
        beaten += ladder.isBeaten(stage) ? 1 : 0;
    const auto heading = [](const QString &text) { return new Text(text, 1.3, theme().cursor); };
    Text *trouble = Text::paragraph(progress.warning(), theme().error);
    setContent(
        column({titleRow(name),
                {halves(column({heading(ProgressWording::pace(progress)), {new PaceChart(progress), 1}}),
                        column({heading(tr("Against friends")), {fitted(friends), 1}})),
                 1},
                heading(tr("Rivals beaten: %1 of %2").arg(beaten).arg(ladder.size())),
                steps,
                trouble}),
        54, steps);
    trouble->setVisible(!progress.warning().isEmpty());
}

} // namespace sudoduel
