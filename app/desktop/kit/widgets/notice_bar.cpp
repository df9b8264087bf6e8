#include "app/desktop/kit/widgets/notice_bar.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/painting.h"

#include <QAbstractButton>

namespace sudoduel {
namespace {

constexpr Millis shortestStay = 3s;
constexpr Millis stayPerLetter = 60ms;
constexpr qsizetype mostMessages = 3;

} // namespace

NoticeBar::NoticeBar(Clock &clock, QWidget &window)
    : QWidget(&window)
    , m_clock(clock)
    , m_timer(clock.makeTimer([this] {
        m_messages.clear();
        hide();
    }))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void NoticeBar::tell(const QString &message)
{
    m_messages.removeOne(message);
    m_messages.append(message);
    if (m_messages.size() > mostMessages)
        m_messages.removeFirst();
    setAccessibleName(m_messages.join(u'\n'));
    m_timer->startAt(m_clock.now() + shortestStay + stayPerLetter * accessibleName().size());
    place();
    show();
    update();
    announce(*parentWidget(), message);
}

void NoticeBar::place()
{
    if (accessibleName().isEmpty())
        return;
    const QSize text =
        fontMetrics().boundingRect(QRect(0, 0, ems(this, 50), 0), Qt::TextWordWrap, accessibleName()).size();
    resize(text + QSize(ems(this, 2.4), ems(this, 0.8)));
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - ems(this, 0.2));
    // Those of a match take no focus, and matter less than its clock.
    const auto isCovered = [this](const QAbstractButton *button) {
        return button->isVisible() && button->focusPolicy() == Qt::StrongFocus
               && geometry().intersects({button->mapTo(parentWidget(), QPoint()), button->size()});
    };
    if (std::ranges::any_of(parentWidget()->findChildren<QAbstractButton *>(), isCovered))
        move(x(), ems(this, 0.2));
    raise();
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintBox(painter, rect(), 0.5 * em(this), theme().cursor);
    paintParagraph(painter, rect().adjusted(ems(this, 1), 0, -ems(this, 1), 0), accessibleName(), font(),
                   theme().boardBottom, Qt::AlignCenter);
}

} // namespace sudoduel
