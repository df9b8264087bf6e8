#include "app/desktop/kit/widgets/toggle.h"

#include "app/desktop/kit/look/painting.h"

namespace sudoduel {

Toggle::Toggle(const QString &text, QWidget *parent)
    : Button(text, parent)
{
    setCheckable(true);
}

void Toggle::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    paintFrame(painter, {});
    const QRectF track =
        mirroredIn(this, {width() - 3.3 * unit, height() / 2.0 - 0.65 * unit, 2.6 * unit, 1.3 * unit});
    paintLine(painter, mirroredIn(this, QRectF(0.8 * unit, 0, width() - 4.3 * unit, height())), text(),
              readingFont(1.05 * unit), theme().chalk, Qt::AlignLeft);
    paintBox(painter, track, track.height() / 2, isChecked() ? theme().cursor : faded(theme().chalk, 0.22));
    const QPointF knob = track.center() + QPointF(isChecked() != isRightToLeft() ? 0.65 : -0.65, 0) * unit;
    paintBox(painter, squareAt(knob, unit), unit / 2, isChecked() ? theme().boardBottom : theme().chalk);
}

} // namespace sudoduel
