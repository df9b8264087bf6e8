#pragma once

#include "app/desktop/match/panels/seat_card.h"

namespace sudoduel {

/// Seats' cards in columns. One or two get large cards, and more get a line each.
class SeatGrid : public QWidget
{
public:
    explicit SeatGrid(int columns);

    /// Before the faces that use them.
    void setColumns(int columns) { m_columns = columns; }
    /// Each goes to the bottom of its face's column.
    void setFaces(const std::vector<SeatCard::Face> &faces);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    int rowCount() const;
    void arrange();

    int m_columns;
    std::vector<SeatCard *> m_cards;
};

} // namespace sudoduel
