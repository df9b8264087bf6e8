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

    /// What helps the eye and the hand, and is no part of the game.
    struct Aids
    {
        /// Its entries and marks are lit. With none, those of the digit under the cursor are.
        std::optional<Digit> digit;
        /// Lights the cells that have two centre marks.
        bool pairs = false;
        /// Where a link is being drawn from.
        std::optional<Candidate> linkStart;
        bool dragSelects = true;
    };

    struct Click
    {
        Cell cell;
        /// The mark under the pointer.
        std::optional<Digit> mark;
        /// With the right button.
        bool isSecondary = false;
        /// It is the second of a double click.
        bool isDouble = false;
    };

    explicit PracticeBoard(bool hasMargins = true);

    void setFace(const Face &face);
    void setAids(const Aids &aids);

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
    /// After the cell has been selected. A click that adds to the selection is not told.
    void clicked(const sudoduel::PracticeBoard::Click &click);
    /// The button was let go on another mark than it was pressed on.
    void draggedTo(sudoduel::Candidate mark, bool isSecondary);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    QRectF marginRect(Unit line) const;
    std::optional<Candidate> markUnder(QPointF point) const;
    /// Nothing is lit while a hint needs the eye.
    std::optional<Digit> litDigit() const;
    CellSet litPairs() const;
    bool showsDrawing() const { return m_face.hint.rung < Rung::Why; }
    void paintLights(QPainter &painter, const BoardGeometry &board) const;
    void paintLinks(QPainter &painter, const BoardGeometry &board) const;
    void paintBackgrounds(QPainter &painter, const BoardGeometry &board) const;
    void paintCell(QPainter &painter, const QRectF &area, Cell cell, bool onBrightShade) const;
    void paintEdges(QPainter &painter, const BoardGeometry &board) const;

    bool m_hasMargins;
    Face m_face;
    Aids m_aids;
    std::optional<Candidate> m_pressedMark;
    Cell m_cursor;
    CellSet m_selection{Cell()};
    std::optional<Unit> m_margin;
};

} // namespace sudoduel
