#include "app/desktop/match/panels/ability_card.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"

#include <QEvent>

namespace sudoduel {

AbilityCard::AbilityCard(QWidget *parent)
    : Button(Wording::name(Face().terms.ability), parent)
{}

void AbilityCard::setFace(const Face &face)
{
    const Face before = std::exchange(m_face, face);
    if (before == face)
        return;
    setText(Wording::name(face.terms.ability));
    if (before.terms != face.terms || toolTip().isEmpty())
        setToolTip(Wording::explanation(face.terms));
    setAccessibleDescription(footnote());
    update();
}

QSize AbilityCard::sizeHint() const
{
    return {ems(this, 11), ems(this, 5.4)};
}

bool AbilityCard::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        emit pointedAt();
    return Button::event(event);
}

QString AbilityCard::footnote() const
{
    if (m_face.cooldown > 0s)
        return tr("in %1").arg(Wording::secondsLeft(m_face.cooldown));
    return m_face.status.isEmpty() ? tr("%n pts", nullptr, m_face.terms.cost) : m_face.status;
}

void AbilityCard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const QColor colour = theme().of(m_face.terms.ability);
    const double unit = em(this);
    QPen outline = m_face.lit ? chalkPen(colour, 0.16 * unit) : chalkPen(faded(colour, 0.5), 0.07 * unit);
    if (hasFocus())
        outline = chalkPen(theme().cursor, 0.2 * unit);
    paintBox(painter, rect(), 0.6 * unit,
             faded(colour, (m_face.lit ? 0.12 : 0.02) + (underMouse() ? 0.04 : 0)), outline);

    const double size = std::min(height() * 1.0, width() * 0.46);
    const QPointF centre = mirroredIn(this, QRectF(0, 0, size * 0.96, height())).center();
    const bool cooling = m_face.cooldown > 0s;
    paintAbilityIcon(painter, squareAt(centre, size * (cooling ? 0.42 : 0.52)), m_face.terms.ability,
                     faded(colour, m_face.lit ? 1 : 0.75));
    if (cooling) {
        const double left = std::chrono::duration<double>(m_face.cooldown) / m_face.terms.cooldown;
        painter.setPen(chalkPen(colour, size * 0.045));
        painter.drawArc(squareAt(centre, size * 0.68), 90 * 16, qRound(left * 360 * 16));
    }
    const QRectF words =
        mirroredIn(this, {size * 0.9, height() / 2.0 - size * 0.36, width() - size * 0.98, size * 0.4});
    paintLine(painter, words, text(), readingFont(size * 0.3), m_face.lit ? theme().chalk : theme().dimChalk,
              Qt::AlignLeft);
    paintLine(painter, words.translated(0, size * 0.34), footnote(), readingFont(size * 0.235),
              m_face.lit ? mixed(colour, theme().chalk, 0.4) : theme().dimChalk, Qt::AlignLeft);
}

} // namespace sudoduel
