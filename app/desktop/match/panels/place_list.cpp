#include "app/desktop/match/panels/place_list.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/match/panels/place_bar.h"

namespace sudoduel {
namespace {

// In em.
constexpr double tallestBar = 3;
constexpr double comfortableBar = 2.1;
constexpr double narrowestBar = 21;
constexpr double barSpacing = 0.2;

} // namespace

PlaceList::PlaceList(int seats, QWidget *parent)
    : QWidget(parent)
{
    for (SeatIndex seat = 0; seat < seats; ++seat) {
        m_bars.push_back(new PlaceBar(this));
        m_bars.back()->onClick(this, [this, seat] { emit picked(seat); });
    }
}

void PlaceList::setView(const SeatView &view)
{
    for (SeatIndex seat = 0; seat < std::ssize(m_bars); ++seat)
        m_bars[seat]->setPlayer(view.players[seat], view.now);
    arrange();
}

void PlaceList::setMark(std::optional<SeatIndex> seat, const QString &mark)
{
    for (SeatIndex each = 0; each < std::ssize(m_bars); ++each)
        m_bars[each]->setMark(each == seat ? mark : QString());
}

void PlaceList::makeFocusable()
{
    for (PlaceBar *bar : m_bars)
        bar->setFocusPolicy(Qt::TabFocus);
}

QRect PlaceList::rectOf(SeatIndex seat) const
{
    return m_bars[seat]->geometry();
}

void PlaceList::resizeEvent(QResizeEvent *)
{
    arrange();
}

void PlaceList::arrange()
{
    const int count = static_cast<int>(m_bars.size());
    const bool takesTwo =
        height() < ems(this, comfortableBar * count) && width() >= ems(this, 2 * narrowestBar);
    const int columns = takesTwo ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const int gap = ems(this, barSpacing);
    const QSize step((width() + 3 * gap) / columns, std::min(height() / rows, ems(this, tallestBar)));
    for (PlaceBar *bar : m_bars) {
        const int index = std::max(bar->place() - 1, 0);
        const QRect place(index / rows * step.width(), index % rows * step.height(), step.width() - 3 * gap,
                          step.height() - gap);
        bar->setGeometry(mirroredIn(this, place).toRect());
    }
}

} // namespace sudoduel
