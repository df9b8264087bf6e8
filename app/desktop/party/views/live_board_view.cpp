#include "app/desktop/party/views/live_board_view.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/party/views/name_plate.h"

#include <QPaintEvent>

namespace sudoduel {

void paintShareBar(QPainter &painter, const QRect &area, int percent, const QColor &colour)
{
    paintBox(painter, area, area.height() / 2.0, faded(colour, 0.25));
    QRect done(area.topLeft(), QSize(std::max(area.width() * percent / 100, area.height()), area.height()));
    if (painter.layoutDirection() == Qt::RightToLeft)
        done.moveRight(area.right());
    if (percent > 0)
        paintBox(painter, done, area.height() / 2.0, colour);
}

LiveBoardView::LiveBoardView(const QColor &colour, QWidget *parent)
    : QWidget(parent)
    , m_colour(colour)
{
    setAccessibleRole(*this, QAccessible::StaticText);
}

void LiveBoardView::setBoard(const PublicKey &key, const QString &name, const LiveBoard &board)
{
    const QString bannerBefore = banner();
    const LiveBoard before = std::exchange(m_board, board);
    if (key != m_key || name != m_name || board.clues != before.clues)
        update();
    m_key = key;
    m_name = name;

    const CellSet was = cellsIn(before.entries);
    const CellSet is = cellsIn(board.entries);
    for (const Cell cell : (was - is) | (is - was))
        update(areaOf(cell));
    if (was != is)
        update(headerArea());
    if (banner() != bannerBefore)
        update(bannerArea());
    if (const QString said = tr("%1: %2 to go").arg(name, QString::number(board.cellsToGo()));
        said != accessibleName())
        setAccessibleName(said);
}

QRect LiveBoardView::gridArea() const
{
    const int side = width() - width() % 9;
    return {(width() - side) / 2, height() - side, side, side};
}

QRect LiveBoardView::areaOf(Cell cell) const
{
    const QRect grid = gridArea();
    const int step = grid.width() / 9;
    return {grid.left() + cell.index() % 9 * step, grid.top() + cell.index() / 9 * step, step, step};
}

QRect LiveBoardView::bannerArea() const
{
    QRect area(0, 0, width() * 4 / 5, width() * 9 / 50);
    area.moveCenter(gridArea().center());
    return area;
}

QString LiveBoardView::banner() const
{
    if (!m_board.frozen && !m_board.hit)
        return {};
    return tr("%1! %2").arg(m_board.frozen ? tr("Mistake") : Wording::name(*m_board.hit),
                            Wording::secondsLeft(std::chrono::seconds(m_board.secondsLeft)));
}

void LiveBoardView::paintEvent(QPaintEvent *event)
{
    ChalkPainter painter(this);
    if (event->region().intersects(headerArea()))
        paintHeader(painter);
    paintGrid(painter, event->region());
    if (const QString text = banner(); !text.isEmpty() && event->region().intersects(bannerArea())) {
        const QColor ink = m_board.frozen ? theme().ice : theme().cursor;
        const double height = bannerArea().height();
        paintBox(painter, bannerArea(), 0.18 * height, theme().plate, chalkPen(ink, 0.04 * height));
        paintLine(painter, inset(bannerArea(), 0.15 * height), text, textFont(0.6 * height), ink);
    }
}

void LiveBoardView::paintHeader(QPainter &painter) const
{
    const double unit = width() / 100.0;
    const auto part = [&](double left, double wide) {
        return mirroredIn(this, {left * unit, 0, wide * unit, 12 * unit}).toRect();
    };
    paintCachedBadge(painter, part(0, 12), m_key);
    paintLine(painter, part(14, 58), m_name, textFont(9 * unit), m_colour, Qt::AlignLeft);
    paintLine(painter, part(73, 27), tr("%1 to go").arg(m_board.cellsToGo()), readingFont(6.4 * unit),
              theme().chalk, Qt::AlignRight);
    paintShareBar(painter, {0, qRound(14.2 * unit), width(), qRound(2.9 * unit)}, m_board.percentDone(),
                  m_colour);
}

void LiveBoardView::paintGrid(QPainter &painter, const QRegion &region) const
{
    const QRect grid = gridArea();
    const int step = grid.width() / 9;
    for (int line = 1; line < 9; ++line) {
        const bool partsBoxes = line % 3 == 0;
        const int stroke = std::max(step / (partsBoxes ? 18 : 40), 1);
        const int at = line * step - stroke / 2;
        const QColor colour = partsBoxes ? m_colour : faded(m_colour, 0.25);
        painter.fillRect(grid.left() + at, grid.top(), stroke, grid.height(), colour);
        painter.fillRect(grid.left(), grid.top() + at, grid.width(), stroke, colour);
    }
    paintOutline(painter, grid, 0.15 * step, chalkPen(m_colour, 0.075 * step));

    const CellSet entries = cellsIn(m_board.entries);
    const int margin = step / 6;
    for (const Cell cell : cellsIn(m_board.clues) | entries) {
        if (region.intersects(areaOf(cell)))
            paintBox(painter, inset(areaOf(cell), margin), 0.16 * step,
                     entries.contains(cell) ? m_colour : faded(theme().chalk, 0.17));
    }
}

} // namespace sudoduel
