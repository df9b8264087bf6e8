#include "app/desktop/kit/widgets/button.h"

#include "app/desktop/kit/look/painting.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr double textSize = 1.1;
constexpr double detailSize = 0.85;

} // namespace

void paintControlFrame(QPainter &painter, const QWidget &control, const QColor &accent, double glow)
{
    const double unit = em(&control);
    QPen outline = accent.isValid() ? chalkPen(accent, 0.11 * unit)
                                    : chalkPen(faded(theme().dimChalk, 0.75), 0.07 * unit);
    if (control.hasFocus())
        outline = chalkPen(theme().cursor, 0.18 * unit);
    paintBox(painter, control.rect(), 0.55 * unit,
             accent.isValid() ? faded(accent, glow + 0.08) : faded(theme().chalk, glow), outline);
}

Button::Button(const QString &text, QWidget *parent)
    : QAbstractButton(parent)
{
    setText(text);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

Button *Button::accented(const QColor &colour)
{
    if (std::exchange(m_accent, colour) != colour)
        update();
    return this;
}

void Button::setDetail(const QString &detail)
{
    if (std::exchange(m_detail, detail) == detail)
        return;
    setAccessibleDescription(detail);
    updateGeometry();
    update();
}

QSize Button::sizeHint() const
{
    const int width = std::max(QFontMetrics(readingFont(textSize * em(this))).horizontalAdvance(text()),
                               QFontMetrics(readingFont(detailSize * em(this))).horizontalAdvance(m_detail));
    return {width + ems(this, 2.4), ems(this, m_detail.isEmpty() ? 2.4 : 3.5)};
}

QSize Button::minimumSizeHint() const
{
    return {ems(this, 2.4), sizeHint().height()};
}

void Button::paintFrame(QPainter &painter, const QColor &accent) const
{
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const double hover = underMouse() && isEnabled() ? 0.1 : 0.04;
    paintControlFrame(painter, *this, accent, isDown() ? 0.18 : hover);
}

void Button::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintFrame(painter, isChecked() && !m_accent.isValid() ? theme().cursor : m_accent);
    const double unit = em(this);
    const double spread = (100 + look().textSize) / 200.0;
    const QRectF area = QRectF(rect()).adjusted(0.5 * unit, 0, -0.5 * unit, 0);
    paintLine(painter, area.translated(0, m_detail.isEmpty() ? 0 : -0.55 * unit * spread), text(),
              readingFont(textSize * unit), theme().chalk);
    // On a button that is switched off, it says why.
    painter.setOpacity(1);
    if (!m_detail.isEmpty())
        paintLine(painter, area.translated(0, 0.7 * unit * spread), m_detail, readingFont(detailSize * unit),
                  mixed(theme().dimChalk, theme().chalk, 0.4));
}

void Button::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (!event->isAutoRepeat())
            click();
    } else if (event->key() == Qt::Key_Space) {
        QAbstractButton::keyPressEvent(event);
    } else {
        // The screen moves the focus by position, which beats the base class's tab order.
        event->ignore();
    }
}

} // namespace sudoduel
