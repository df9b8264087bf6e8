#include "app/desktop/kit/screens/board_screen.h"

#include "app/desktop/kit/look/theme.h"

#include <QLayout>
#include <QStyle>

namespace sudoduel {
namespace {

// In em.
constexpr double narrowestColumn = 20.5;
constexpr double widestColumn = 30;
constexpr double boardBorder = 0.3;
constexpr double columnBorder = 0.6;

} // namespace

void BoardScreen::setBoardAndColumn(QWidget *board, QLayout *column)
{
    m_board = board;
    m_board->setParent(this);
    m_column = new QWidget(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->setLayout(column);
    setFocusProxy(board);
}

void BoardScreen::resizeEvent(QResizeEvent *)
{
    if (!m_board)
        return;
    const int border = ems(this, boardBorder);
    const int spacing = ems(this, columnBorder);
    const int room = width() - border - 2 * spacing;
    const int side = std::min(height() - 2 * border, room - ems(this, narrowestColumn));
    const int columnWidth = std::min(room - side, ems(this, widestColumn));
    const int left = border + (room - side - columnWidth) / 2;
    const auto place = [this](QWidget *widget, const QRect &area) {
        widget->setGeometry(QStyle::visualRect(layoutDirection(), rect(), area));
    };
    place(m_board, {left, (height() - side) / 2, side, side});
    place(m_column, {left + side + spacing, spacing, columnWidth, height() - 2 * spacing});
}

} // namespace sudoduel
