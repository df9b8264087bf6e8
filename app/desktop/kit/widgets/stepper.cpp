#include "app/desktop/kit/widgets/stepper.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/button.h"

#include <QKeyEvent>

namespace sudoduel {

Stepper::Stepper(const QString &label, QStringList choices, int current)

{
    setAccessibleRole(*this, QAccessible::SpinBox);
    setAccessibleName(label);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setChoices(std::move(choices), current);
}

void Stepper::setChoices(QStringList choices, int current)
{
    m_choices = std::move(choices);
    m_current = current;
    setAccessibleDescription(m_choices.value(current));
    update();
}

QSize Stepper::sizeHint() const
{
    return {ems(this, 16), ems(this, 2.4)};
}

QRectF Stepper::choiceArea() const
{
    return mirroredIn(this, QRectF(rect()).adjusted(0.36 * width(), 0, -0.2 * em(this), 0));
}

void Stepper::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const QRectF choice = choiceArea();
    if (isEnabled())
        paintControlFrame(painter, *this, {}, 0.04);
    else
        paintBox(painter, rect(), 0.55 * unit, theme().recess);
    paintLine(painter, mirroredIn(this, QRectF(0.8 * unit, 0, width() - choice.width() - unit, height())),
              accessibleName(), readingFont(unit), theme().dimChalk, Qt::AlignLeft);
    paintLine(painter, choice.adjusted(1.5 * unit, 0, -1.5 * unit, 0), m_choices.value(m_current),
              readingFont(1.05 * unit), theme().chalk);
    if (!isEnabled())
        return;
    painter.setPen(chalkPen(theme().chalk, 0.12 * unit));
    for (const double direction : {-1.0, 1.0}) {
        const QPointF tip = choice.center() + QPointF(direction * (choice.width() / 2 - 0.7 * unit), 0);
        painter.drawPolyline(QPolygonF(
            {tip + QPointF(-direction, -1) * 0.35 * unit, tip, tip + QPointF(-direction, 1) * 0.35 * unit}));
    }
}

void Stepper::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        step((event->key() == Qt::Key_Left) == isRightToLeft() ? 1 : -1);
    else if (event->key() == Qt::Key_Space)
        step(1);
    else
        event->ignore();
}

void Stepper::mousePressEvent(QMouseEvent *event)
{
    const double backArrow = isRightToLeft() ? choiceArea().right() : choiceArea().left();
    step(std::abs(event->position().x() - backArrow) < 2.5 * em(this) ? -1 : 1);
}

void Stepper::step(int by)
{
    const int count = static_cast<int>(m_choices.size());
    if (!m_wraps && (m_current + by < 0 || m_current + by >= count))
        return;
    setChoices(m_choices, (m_current + by + count) % count);
    announce(*this, m_choices[m_current]);
    emit chosen(m_current);
}

} // namespace sudoduel
