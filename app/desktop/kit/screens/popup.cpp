#include "app/desktop/kit/screens/popup.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/layouts.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr double cardMargin = 2;

} // namespace

Popup::Popup(QWidget &under, QSizeF card)
    : m_card(card)
    , m_hadFocus(under.focusWidget())
{
    setAccessibleRole(*this, QAccessible::Dialog);
    setParent(&under);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setAttribute(Qt::WA_NoMousePropagation);
    connect(this, &Screen::backRequested, this, &Popup::dismiss);
    under.installEventFilter(this);
}

void Popup::open(QLayout *layout, QWidget *first)
{
    setContent(column({Stretch{}, layout, Stretch{}}), m_card.width() - 2 * cardMargin, first);
    cover();
}

void Popup::cover()
{
    resize(parentWidget()->size());
    show();
    setFocus();
}

void Popup::dismiss()
{
    (m_hadFocus ? m_hadFocus.data() : parentWidget())->setFocus();
    hide();
    deleteLater();
}

void Popup::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    painter.fillRect(rect(), faded(Qt::black, 0.55));
    QRectF card({}, m_card * em(this));
    card.moveCenter(QRectF(rect()).center());
    paintBox(painter, card, em(this), theme().boardTop, chalkPen(theme().dimChalk, 0.1 * em(this)));
}

void Popup::keyPressEvent(QKeyEvent *event)
{
    Screen::keyPressEvent(event);
    event->accept();
}

bool Popup::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

} // namespace sudoduel
