#include "app/desktop/match/panels/effect_strip.h"

#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"

#include <algorithm>

namespace sudoduel {

std::vector<EffectStrip::Chip> EffectStrip::chipsOf(const SeatView &view, SeatIndex seat)
{
    std::vector<Chip> chips;
    const auto addTimed = [&](std::optional<Ability> ability, const QString &name, Period period) {
        if (period.contains(view.now))
            chips.push_back(
                {ability, tr("%1 · %2").arg(name, Wording::secondsLeft(period.until - view.now))});
    };
    const Effects &effects = view.players[seat].effects;
    addTimed(std::nullopt, tr("Frozen"), effects.freeze);
    auto rules = abilityRules;
    std::ranges::stable_sort(rules, {},
                             [](const AbilityRule &rule) { return faceOf(rule.ability).chipRank; });
    for (const AbilityRule &rule : rules) {
        for (const AbilityChip &chip : faceOf(rule.ability).chips(view, seat)) {
            if (chip.period)
                addTimed(rule.ability, chip.text, *chip.period);
            else
                chips.push_back({rule.ability, chip.text});
        }
    }
    return chips;
}

void EffectStrip::setView(const SeatView &view, SeatIndex seat)
{
    const std::vector<Chip> chips = chipsOf(view, seat);
    if (std::exchange(m_chips, chips) == chips)
        return;
    QStringList texts;
    for (const Chip &chip : chips)
        texts.append(chip.text);
    setAccessibleName(texts.join(", "));
    update();
}

void EffectStrip::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double size = height();
    const QFont font = textFont(size * 0.56);
    const auto widthOf = [&](const Chip &chip) {
        return QFontMetricsF(font).horizontalAdvance(chip.text) + 1.65 * size;
    };
    double total = 0;
    for (const Chip &chip : m_chips)
        total += widthOf(chip);
    const double scale = std::min(1.0, width() / std::max(total, 1.0));
    painter.translate(0, size * (1 - scale) / 2);
    painter.scale(scale, scale);

    for (const Chip &chip : m_chips) {
        const QColor colour = chip.ability ? theme().of(*chip.ability) : theme().ice;
        const QRectF pill(0, 0, widthOf(chip) - 0.2 * size, size);
        const QRectF icon = squareAt({0.58 * size, size / 2}, 0.66 * size);
        paintBox(painter, pill, size / 2, colour);
        if (chip.ability)
            paintAbilityIcon(painter, icon, *chip.ability, theme().boardBottom);
        else
            paintSnowflake(painter, icon, theme().boardBottom);
        paintLine(painter, pill.adjusted(1.05 * size, 0, 0, 0), chip.text, font, theme().boardBottom,
                  Qt::AlignLeft);
        painter.translate(widthOf(chip), 0);
    }
}

} // namespace sudoduel
