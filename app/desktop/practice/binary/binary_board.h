#pragma once

#include "app/desktop/kit/access/grid_widget.h"
#include "app/desktop/practice/binary/binary_face.h"
#include "app/desktop/practice/binary/binary_geometry.h"

namespace sudoduel {

/// A Binairo or an Aquarium. It keeps the cursor and the stroke under way, and changes nothing else.
class BinaryBoard : public GridWidget
{
    Q_OBJECT

public:
    explicit BinaryBoard(const BinaryPuzzle &puzzle);

    void setFace(const BinaryFace &face);
    Spot cursorSpot() const { return m_cursor; }
    void select(Spot spot);
    /// What the spot becomes with one click more, or one fewer: blank, then 1 or water, then 0 or air.
    std::optional<Bit> cycled(Spot spot, bool backwards) const;

    BinaryGeometry boardGeometry() const { return {rect(), m_face.puzzle}; }

    int rowCount() const override { return sideOf(m_face.puzzle); }
    int columnCount() const override { return rowCount(); }
    bool hasHeaders() const override { return kindOf(m_face.puzzle) == PuzzleKind::Aquarium; }
    QRectF rectAt(GridPlace place) const override;
    QString textAt(GridPlace place) const override;
    std::optional<GridPlace> cursorPlace() const override
    {
        return GridPlace{m_cursor.row(), m_cursor.column()};
    }
    void selectPlace(GridPlace place) override;

signals:
    void cursorMoved(sudoduel::Spot spot);
    /// Once for a whole click or drag, so that one undo takes it back.
    void painted(const sudoduel::SpotSet &spots, std::optional<sudoduel::Bit> value);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Stroke
    {
        SpotSet spots;
        std::optional<Bit> value;
        QPointF end;
    };

    /// With the stroke on it.
    BitGrid shownBoard() const;
    void paintHint(QPainter &painter, const BinaryGeometry &geometry) const;
    void paintReasoning(QPainter &painter, const BinaryGeometry &geometry) const;

    BinaryFace m_face;
    Spot m_cursor;
    std::optional<Stroke> m_stroke;
};

} // namespace sudoduel
