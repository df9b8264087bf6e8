#include "app/desktop/home/tutorial/tutorial_offer.h"

#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/kit/look/painting.h"

namespace sudoduel {

TutorialOffer::TutorialOffer()
    : Button(tr("New here? Start with this"))
{
    setAccessibleDescription(tr("Learn by playing a one-minute duel"));
}

QSize TutorialOffer::sizeHint() const
{
    return {ems(this, 32), ems(this, 5)};
}

void TutorialOffer::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const QColor ink = theme().boardBottom;
    paintBox(painter, rect(), 0.7 * unit, mixed(theme().tiers[0], theme().chalk, underMouse() ? 0.25 : 0));
    if (hasFocus())
        paintOutline(painter, inset(rect(), 0.2 * unit), 0.55 * unit, chalkPen(ink, 0.2 * unit));
    const double side = height();
    paintPortrait(painter, mirroredIn(this, inset(QRectF(0.3 * unit, 0, side, side), 0.55 * unit)),
                  portrait::coach(), ink);
    const QRectF words = mirroredIn(this, QRectF(side + 0.3 * unit, 0, width() - side - 1.3 * unit, side));
    paintLine(painter, words.translated(0, -0.8 * unit), text(), readingFont(1.7 * unit), ink);
    paintLine(painter, words.translated(0, 1.15 * unit), accessibleDescription(), readingFont(1.05 * unit),
              ink);
}

} // namespace sudoduel
