#pragma once

#include "app/desktop/kit/access/grid_widget.h"
#include "app/desktop/practice/hints/hint_painting.h"
#include "core/practice/sheet.h"

namespace sudoduel {

/// A grid with notes in its cells and margins. It keeps the selection, and changes nothing else.
class PracticeBoard : public GridWidget
{
    Q_OBJECT

public:
    struct Face
    {
        Grid clues;
        Sheet sheet;
        /// In a cell with no digit, it is the marks that are wrong.
        CellSet errors;
        HintPicture hint;
        /// If not empty, it is shown instead of everything on the grid.
        QString curtain;
    };

    explicit PracticeBoard(bool hasMargins = true);

    void setFace(const Face &face);

    Cell cursorCell() const { return m_cursor; }
    CellSet selection() const { return m_selection; }
    /// Set while a margin is selected instead of cells.
    std::optional<Unit> margin() const { return m_margin; }
    void select(Cell cell, bool extend = false);
    void setSelection(Cell cursor, CellSet cells, std::optional<Unit> margin);
    /// From the cells to the cursor's row's margin, its column's, and back.
    void selectNextMargin();

    BoardGeometry boardGeometry() const;

    int rowCount() const override { return 9; }
    int columnCount() const override { return 9; }
    bool hasHeaders() const override { return m_hasMargins; }
    QRectF rectAt(GridPlace place) const override;
    QString textAt(GridPlace place) const override;
    std::optional<GridPlace> cursorPlace() const override;
    bool isSelected(GridPlace place) const override;
    void selectPlace(GridPlace place) override;

signals:
    void cursorMoved(sudoduel::Cell cell);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF marginRect(Unit line) const;
    /// The one under the cursor, unless a hint needs the eye.
    std::optional<Digit> litDigit() const;
    void paintBackgrounds(QPainter &painter, const BoardGeometry &board) const;
    void paintCell(QPainter &painter, const QRectF &area, Cell cell, bool onBrightShade) const;
    void paintEdges(QPainter &painter, const BoardGeometry &board) const;

    bool m_hasMargins;
    Face m_face;
    Cell m_cursor;
    CellSet m_selection{Cell()};
    std::optional<Unit> m_margin;
};

} // namespace sudoduel
