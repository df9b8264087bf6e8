#include "app/desktop/screens/overlay.h"

#include "app/desktop/look/painting.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {

Overlay::Overlay(QWidget &under, const Texts &texts)
    : m_no(new Button(texts.no))
    , m_yes(new Button(texts.yes))
{
    setParent(&under);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setAttribute(Qt::WA_NoMousePropagation);
    m_no->onClick(this, &Overlay::dismiss);
    m_yes->accented(theme().error)->onClick(this, [this] {
        dismiss();
        emit accepted();
    });
    connect(this, &Screen::backRequested, this, &Overlay::dismiss);
    setContent(column({Stretch{}, (new Text(texts.title, 2.6))->centred(),
                       Text::paragraph(texts.message)->centred(), gap(0.4), m_no, m_yes, Stretch{}}),
               18, m_no);
    under.installEventFilter(this);
    resize(under.size());
    show();
    setFocus();
}

void Overlay::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    painter.fillRect(rect(), faded(Qt::black, 0.55));
    QRectF card(0, 0, 22 * em(this), 16 * em(this));
    card.moveCenter(QRectF(rect()).center());
    paintBox(painter, card, em(this), theme().boardTop, chalkPen(theme().dimChalk, 0.1 * em(this)));
}

void Overlay::keyPressEvent(QKeyEvent *event)
{
    Screen::keyPressEvent(event);
    event->accept();
}

bool Overlay::focusNextPrevChild(bool)
{
    (m_no->hasFocus() ? m_yes : m_no)->setFocus();
    return true;
}

bool Overlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void Overlay::dismiss()
{
    parentWidget()->setFocus();
    hide();
    deleteLater();
}

} // namespace sudoduel
