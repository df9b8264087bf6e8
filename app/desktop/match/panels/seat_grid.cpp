#include "app/desktop/match/panels/seat_grid.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/theme.h"

#include <algorithm>

namespace sudoduel {
namespace {

// In em.
constexpr double sideBySideHeight = 7.4;
constexpr double lineHeight = 2.6;
constexpr double spacing = 0.3;

} // namespace

SeatGrid::SeatGrid(int columns)
    : m_columns(columns)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SeatGrid::setFaces(const std::vector<SeatCard::Face> &faces)
{
    const std::size_t before = m_cards.size();
    for (; m_cards.size() > faces.size(); m_cards.pop_back())
        delete m_cards.back();
    while (m_cards.size() < faces.size()) {
        m_cards.push_back(new SeatCard(this));
        m_cards.back()->show();
    }
    for (std::size_t index = 0; index < faces.size(); ++index)
        m_cards[index]->setFace(faces[index]);
    if (before != faces.size())
        updateGeometry();
    arrange();
}

QSize SeatGrid::sizeHint() const
{
    return {ems(this, 20), ems(this, m_columns > 1 ? sideBySideHeight : lineHeight * rowCount())};
}

void SeatGrid::resizeEvent(QResizeEvent *)
{
    arrange();
}

int SeatGrid::rowCount() const
{
    std::vector<int> rows(m_columns);
    for (const SeatCard *card : m_cards)
        ++rows[card->face().column];
    return std::max(1, std::ranges::max(rows));
}

void SeatGrid::arrange()
{
    const int gap = ems(this, spacing);
    const int columns = m_cards.size() == 1 ? 1 : m_columns;
    const QSize step((width() + 2 * gap) / columns, (height() + gap) / rowCount());
    std::vector<int> rows(m_columns);
    for (SeatCard *card : m_cards) {
        const int column = card->face().column;
        const QRect place(column * step.width(), rows[column]++ * step.height(), step.width() - 2 * gap,
                          step.height() - gap);
        card->setGeometry(mirroredIn(this, place).toRect());
    }
}

} // namespace sudoduel
