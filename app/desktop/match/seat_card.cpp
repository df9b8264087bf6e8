#include "app/desktop/match/seat_card.h"

#include "app/desktop/access/assistance.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/painting.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/match/progress_chart.h"

namespace sudoduel {

SeatCard::SeatCard(const Face &face)
{
    setAccessibleRole(*this, QAccessible::StaticText);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setFace(face);
}

void SeatCard::setFace(const Face &face)
{
    m_face = face;
    setAccessibleName(face.name);
    setAccessibleDescription(face.status);
    update();
}

QSize SeatCard::sizeHint() const
{
    return {ems(this, 20), ems(this, 7.4)};
}

void SeatCard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const QColor colour = theme().sides[m_face.team];
    QPen outline = chalkPen(colour, 0.12 * unit);
    if (m_face.name.isEmpty()) {
        outline.setDashPattern({3, 4});
        paintBox(painter, rect(), 0.7 * unit, {}, outline);
        paintParagraph(painter, inset(rect(), unit), m_face.status, readingFont(1.1 * unit), theme().dimChalk,
                       Qt::AlignCenter);
        return;
    }
    paintBox(painter, rect(), 0.7 * unit, faded(colour, 0.08), outline);

    const QRectF area = QRectF(rect()).adjusted(unit, 0.5 * unit, -unit, 0);
    const QRectF title(area.topLeft(),
                       QSizeF(area.width() - (m_face.withLegend ? 3.2 * unit : 0), 2.6 * unit));
    paintLine(painter, mirroredIn(this, title), m_face.name, headingFont(2.1 * unit), colour, Qt::AlignLeft);
    if (m_face.withLegend) {
        painter.setPen(chartPen(m_face.team, unit));
        const QRectF legend =
            mirroredIn(this, {area.right() - 2.6 * unit, title.center().y(), 2.6 * unit, 0});
        painter.drawLine(legend.topLeft(), legend.topRight());
    }

    const QRectF status(area.left(), title.bottom(), area.width(), 1.6 * unit);
    if (m_face.ticked)
        paintTick(painter,
                  mirroredIn(this, squareAt({status.left() + 0.55 * unit, status.center().y()}, 1.1 * unit)),
                  theme().tiers[0]);
    paintLine(painter, mirroredIn(this, status.adjusted(m_face.ticked ? 1.5 * unit : 0, 0, 0, 0)),
              m_face.status, readingFont(1.05 * unit), m_face.ticked ? theme().tiers[0] : theme().chalk,
              Qt::AlignLeft);

    QRectF slot(area.left(), status.bottom() + 0.3 * unit, area.width() / 3, 1.7 * unit);
    for (const Tier tier : allTiers) {
        if (const std::optional<Ability> ability = m_face.loadout.in(tier)) {
            paintAbilityIcon(
                painter,
                mirroredIn(this, squareAt({slot.left() + 0.7 * unit, slot.center().y()}, 1.4 * unit)),
                *ability, theme().of(*ability));
            paintLine(painter, mirroredIn(this, slot.adjusted(1.9 * unit, 0, 0, 0)), Wording::name(*ability),
                      readingFont(unit), theme().dimChalk, Qt::AlignLeft);
        }
        slot.translate(slot.width(), 0);
    }
}

} // namespace sudoduel
