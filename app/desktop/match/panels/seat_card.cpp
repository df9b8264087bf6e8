#include "app/desktop/match/panels/seat_card.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/panels/progress_chart.h"

namespace sudoduel {
namespace {

/// In em.
constexpr double largeHeight = 6.5;

} // namespace

SeatCard::SeatCard(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::StaticText);
}

void SeatCard::setFace(const Face &face)
{
    if (std::exchange(m_face, face) == face)
        return;
    setAccessibleName(face.name.isEmpty() ? face.status : face.name);
    setAccessibleDescription(face.detail.isEmpty() ? face.status : face.status + u'\n' + face.detail);
    update();
}

void SeatCard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    QPen outline = chalkPen(m_face.colour, 0.12 * unit);
    if (m_face.name.isEmpty()) {
        outline.setDashPattern({3, 4});
        paintBox(painter, rect(), 0.7 * unit, {}, outline);
        paintLine(painter, QRectF(rect()).adjusted(unit, 0, -unit, 0), m_face.status, readingFont(unit),
                  theme().dimChalk);
        return;
    }
    paintBox(painter, rect(), 0.7 * unit, faded(m_face.colour, 0.08), outline);
    height() < largeHeight *unit ? paintAsLine(painter) : paintAsCard(painter);
}

void SeatCard::paintAsLine(QPainter &painter) const
{
    const double unit = em(this);
    const QFont font = readingFont(std::min(unit, height() * 0.55));
    QRectF area = QRectF(rect()).adjusted(0.7 * unit, 0, -0.7 * unit, 0);
    const double statusWidth =
        std::min(QFontMetricsF(font).horizontalAdvance(m_face.status) + 0.2 * unit, 0.6 * area.width());
    paintLine(painter, mirroredIn(this, area.adjusted(area.width() - statusWidth, 0, 0, 0)), m_face.status,
              font, m_face.ticked ? theme().tiers[0] : theme().chalk, Qt::AlignRight);
    area.adjust(0, 0, -statusWidth - 0.5 * unit, 0);
    for (const Tier tier : {Tier::Elite, Tier::Advanced, Tier::Basic}) {
        if (const std::optional<Ability> ability = m_face.loadout.in(tier)) {
            const QRectF icon = squareAt({area.right() - 0.6 * unit, area.center().y()}, 1.1 * unit);
            paintAbilityIcon(painter, mirroredIn(this, icon), *ability, theme().of(*ability));
            area.adjust(0, 0, -1.4 * unit, 0);
        }
    }
    paintLine(painter, mirroredIn(this, area),
              QFontMetricsF(font).elidedText(m_face.name, Qt::ElideMiddle, area.width()), font, m_face.colour,
              Qt::AlignLeft);
}

void SeatCard::paintAsCard(QPainter &painter) const
{
    const double unit = em(this);
    const QColor colour = m_face.colour;
    const QRectF area = QRectF(rect()).adjusted(unit, 0.5 * unit, -unit, 0);
    const QRectF title(area.topLeft(), QSizeF(area.width() - (m_face.legend ? 3.2 * unit : 0), 2.6 * unit));
    paintLine(painter, mirroredIn(this, title), m_face.name, headingFont(2.1 * unit), colour, Qt::AlignLeft);
    if (m_face.legend) {
        painter.setPen(chartPen(*m_face.legend, colour, unit));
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
    paintLine(painter, {slot.topLeft(), QSizeF(area.width(), slot.height())}, m_face.detail,
              readingFont(1.05 * unit), theme().cursor, Qt::AlignLeft);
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
