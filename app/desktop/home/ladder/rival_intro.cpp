#include "app/desktop/home/ladder/rival_intro.h"

#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/home/ladder/rivals.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"

#include <QEvent>

namespace sudoduel {

RivalIntro::RivalIntro(QWidget &board, int stage, Clock &clock, Millis until)
    : QWidget(&board)
    , m_stage(stage)
    , m_timer(clock.makeTimer([this] { hide(); }))
{
    setAccessibleRole(*this, QAccessible::StaticText);
    setAccessibleName(rivals()[stage].describeHabit());
    resize(board.size());
    board.installEventFilter(this);
    m_timer->startAt(until);
}

bool RivalIntro::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void RivalIntro::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const QRectF card = inset(rect(), 0.12 * width());
    paintBox(painter, card, 0.8 * unit, theme().plate, chalkPen(colourOfStage(m_stage), 0.15 * unit));
    const QRectF inner = inset(card, unit);
    const double words = 4 * unit;
    paintPortrait(painter, inner.adjusted(0, 0, 0, -words), rivals()[m_stage].portrait(),
                  colourOfStage(m_stage));
    paintParagraph(painter, inner.adjusted(0, inner.height() - words, 0, 0), accessibleName(),
                   readingFont(1.1 * unit), theme().chalk, Qt::AlignCenter);
}

} // namespace sudoduel
