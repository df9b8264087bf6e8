#include "app/desktop/home/ladder/ladder_screen.h"

#include "app/desktop/home/ladder/ladder_steps.h"
#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/home/ladder/rivals.h"
#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

LadderScreen::LadderScreen(const PlayerProgress &progress, int stage)
    : m_ladder(progress)
    , m_stage(stage)
    , m_portrait(new Picture({16, 16},
                             [this](QPainter &painter, const QRectF &area, double) {
                                 paintPortrait(painter, area, rivals()[m_stage].portrait(),
                                               colourOfStage(m_stage));
                             }))
    , m_place(Text::caption())
    , m_name(new Text({}, 3))
    , m_habit(new Text({}, 1.2))
    , m_loadout(new Text({}, 1.2))
    , m_duel(new Button)
{
    auto *steps = new LadderSteps(m_ladder, stage);
    m_duel->accented(theme().tiers[0])->onClick(this, [this] { emit duelRequested(m_stage); });
    connect(steps, &LadderSteps::currentChanged, this, [this](int current) {
        showRival(current);
        announce(*this, QStringList{m_place->text(), m_habit->text(), m_loadout->text()}.join(u'\n'));
    });
    connect(steps, &LadderSteps::chosen, m_duel, qOverload<>(&QWidget::setFocus));
    showRival(stage);
    setContent(
        column({titleRow(tr("The ladder")),
                {row({Stretch{1},
                      {fitted(m_portrait), 8},
                      gap(1),
                      {column({Stretch{}, m_place, m_name, m_habit, m_loadout, gap(0.2), m_duel, Stretch{}}),
                       15},
                      Stretch{1}}),
                 1},
                steps,
                Text::caption(advice())->centred()}),
        54, m_ladder.isOpen(stage) ? static_cast<QWidget *>(m_duel) : steps);
}

QString LadderScreen::advice() const
{
    if (m_ladder.isBeaten(m_ladder.size() - 1))
        return tr("You have reached the top.");
    if (m_ladder.highestOpen() > m_ladder.next())
        return tr("At your pace you may skip ahead as far as %1.")
            .arg(rivals()[m_ladder.highestOpen()].name());
    return tr("You both get the same puzzle. Each win opens the next rival.");
}

void LadderScreen::showRival(int stage)
{
    m_stage = stage;
    const Rival &rival = rivals()[stage];
    QStringList abilities;
    for (const Tier tier : allTiers) {
        if (const std::optional<Ability> ability = rival.loadout.in(tier))
            abilities.append(Wording::name(*ability));
    }
    m_portrait->update();
    m_place->setText(tr("%1 · %2").arg(ProgressWording::stage(stage), ProgressWording::pace(rival.pace)));
    m_name->setText(rival.name());
    m_name->setColour(colourOfStage(stage));
    m_habit->setText(rival.describeHabit());
    m_loadout->setText(tr("Abilities: %1").arg(abilities.join(tr(", "))));
    m_duel->setText(tr("Duel %1").arg(rival.name()));
    m_duel->setDetail(ProgressWording::standing(m_ladder, stage));
    m_duel->setEnabled(m_ladder.isOpen(stage));
}

} // namespace sudoduel
