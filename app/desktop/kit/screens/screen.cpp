#include "app/desktop/kit/screens/screen.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr double contentHeight = 36.5;

/// How far `to` is from `from` for someone heading in `direction`; nothing if it is not that way.
std::optional<int> distanceTowards(QPoint direction, const QRect &from, const QRect &to)
{
    const int across = std::max({0, to.left() - from.right(), from.left() - to.right()});
    const int along = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    const QPoint offset = to.center() - from.center();
    const int ahead = direction.x() != 0 ? across : along;
    if (ahead == 0 || QPoint::dotProduct(offset, direction) <= 0)
        return std::nullopt;
    return 8 * (ahead + 4 * (across + along - ahead)) + offset.manhattanLength();
}

} // namespace

Screen::Screen()
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    // A screen reader says a group's name when the focus enters it.
    setAccessibleRole(*this, QAccessible::Grouping);
}

void Screen::setContent(QLayout *layout, double width, QWidget *first)
{
    m_content = new QWidget(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    m_content->setLayout(layout);
    m_contentWidth = width;
    setFocusProxy(first);
}

QLayout *Screen::titleRow(const QString &title, const QString &backText)
{
    setAccessibleName(title);
    auto *back = new Button(backText.isEmpty() ? tr("Back") : backText);
    return row({{new Text(title, 2.8), 1}, back->onClick(this, &Screen::backRequested)});
}

void Screen::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBlackboard(painter, rect());
}

void Screen::resizeEvent(QResizeEvent *)
{
    if (!m_content)
        return;
    QRect area(0, 0, ems(this, m_contentWidth), ems(this, contentHeight));
    area.moveCenter(rect().center());
    m_content->setGeometry(area);
}

void Screen::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Escape:
        if (!event->isAutoRepeat())
            emit backRequested();
        return;
    case Qt::Key_Left:
        return moveFocus({-1, 0});
    case Qt::Key_Right:
        return moveFocus({1, 0});
    case Qt::Key_Up:
        return moveFocus({0, -1});
    case Qt::Key_Down:
        return moveFocus({0, 1});
    default:
        event->ignore();
    }
}

QList<QWidget *> Screen::focusStops() const
{
    QList<QWidget *> stops = findChildren<QWidget *>();
    stops.removeIf([this](const QWidget *widget) {
        return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0
               || widget->focusProxy() || widget->window() != window();
    });
    return stops;
}

bool Screen::focusNextPrevChild(bool next)
{
    if (const QList<QWidget *> stops = focusStops(); !stops.isEmpty())
        stops[(stops.indexOf(focusWidget()) + stops.size() + (next ? 1 : -1)) % stops.size()]->setFocus(
            Qt::TabFocusReason);
    return true;
}

void Screen::moveFocus(QPoint direction)
{
    const QWidget *current = focusWidget();
    if (!current || current == this)
        return;
    const auto placeOf = [this](const QWidget *widget) {
        return QRect(widget->mapTo(this, QPoint()), widget->size());
    };
    QWidget *nearest = nullptr;
    int shortest = std::numeric_limits<int>::max();
    for (QWidget *candidate : focusStops()) {
        const std::optional<int> distance = distanceTowards(direction, placeOf(current), placeOf(candidate));
        if (distance && *distance < shortest) {
            shortest = *distance;
            nearest = candidate;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace sudoduel
