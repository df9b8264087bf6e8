#include "app/desktop/practice/sudoku/practice_board.h"

#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/sudoku/mark_painting.h"
#include "app/desktop/practice/sudoku/sheet_speech.h"
#include "core/practice/sheet_drawing.h"

#include <QMouseEvent>

namespace sudoduel {
namespace {

// In cells.
constexpr double marginDepth = 0.72;
constexpr double labelDepth = 0.38;

constexpr UnitSet lines = UnitSet::all() - unitsOfKind(UnitKind::Box);

/// The margins are the table's headers.
Unit lineOf(GridPlace header)
{
    return header.column == GridPlace::header ? Unit(UnitKind::Row, header.row)
                                              : Unit(UnitKind::Column, header.column);
}

/// Each colour also has its own number of notches, for those who cannot tell them apart.
void paintColour(QPainter &painter, const QRectF &cell, Digit colour)
{
    painter.fillRect(cell, theme().cellColours[colour.index()]);
    const double step = cell.width() / 11;
    for (int notch = 1; notch <= colour.value(); ++notch)
        painter.fillRect(
            QRectF(cell.left() + notch * step, cell.bottom() - step * 0.7, step * 0.55, step * 0.7),
            faded(theme().chalk, 0.75));
}

} // namespace

PracticeBoard::PracticeBoard(bool hasMargins)
    : m_hasMargins(hasMargins)
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
}

void PracticeBoard::setFace(const Face &face)
{
    m_face = face;
    update();
    reportChanges();
}

void PracticeBoard::setAids(const Aids &aids)
{
    m_aids = aids;
    update();
    reportChanges();
}

void PracticeBoard::select(Cell cell, bool extend)
{
    setSelection(cell, (extend && !m_margin ? m_selection : CellSet()) | CellSet{cell}, std::nullopt);
}

void PracticeBoard::setSelection(Cell cursor, CellSet cells, std::optional<Unit> margin)
{
    m_cursor = cursor;
    m_selection = cells;
    m_margin = margin;
    update();
    reportChanges();
    emit cursorMoved(cursor);
}

void PracticeBoard::selectNextMargin()
{
    if (m_margin && m_margin->kind() == UnitKind::Column)
        m_margin.reset();
    else
        m_margin = unitOf(m_cursor, m_margin ? UnitKind::Column : UnitKind::Row);
    update();
    reportChanges();
}

BoardGeometry PracticeBoard::boardGeometry() const
{
    const double before = m_hasMargins ? marginDepth + 0.06 : 0.06;
    const double size = std::min(width(), height()) / (before + 9 + labelDepth);
    return BoardGeometry(QRectF(before * size, before * size, 9 * size, 9 * size));
}

QRectF PracticeBoard::marginRect(Unit line) const
{
    const BoardGeometry board = boardGeometry();
    const QPointF outwards = line.kind() == UnitKind::Row ? QPointF(-1, 0) : QPointF(0, -1);
    return squareAt(board.rectOf(line.cell(0)).center()
                        + outwards * board.cellSize() * (0.55 + marginDepth / 2),
                    board.cellSize() * marginDepth);
}

QRectF PracticeBoard::rectAt(GridPlace place) const
{
    return place.isHeader() ? marginRect(lineOf(place))
                            : boardGeometry().rectOf(Cell(place.row, place.column));
}

QString PracticeBoard::textAt(GridPlace place) const
{
    return place.isHeader() ? SheetSpeech::ofMargin(m_face, lineOf(place), isSelected(place))
                            : SheetSpeech::of(m_face, m_aids, Cell(place.row, place.column));
}

std::optional<GridPlace> PracticeBoard::cursorPlace() const
{
    if (!m_margin)
        return GridPlace{m_cursor.row(), m_cursor.column()};
    return m_margin->kind() == UnitKind::Row ? GridPlace{m_margin->number(), GridPlace::header}
                                             : GridPlace{GridPlace::header, m_margin->number()};
}

bool PracticeBoard::isSelected(GridPlace place) const
{
    return place.isHeader() ? m_margin == lineOf(place)
                            : !m_margin && m_selection.contains(Cell(place.row, place.column));
}

void PracticeBoard::selectPlace(GridPlace place)
{
    if (!place.isHeader())
        return select(Cell(place.row, place.column));
    m_margin = lineOf(place);
    update();
    reportChanges();
}

void PracticeBoard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const BoardGeometry board = boardGeometry();
    if (!m_face.curtain.isEmpty()) {
        paintGridLines(painter, board.frame(), theme().dimChalk);
        return paintBanner(painter, board, m_face.curtain, 1);
    }
    paintBackgrounds(painter, board);
    paintLights(painter, board);
    paintHintShades(painter, board, m_face.hint);
    paintGridLines(painter, board.frame(), theme().chalk);
    const CellSet bright = m_face.hint.brightCells();
    for (const Cell cell : CellSet::all() - m_face.hint.coveredCells())
        paintCell(painter, board.rectOf(cell), cell, bright.contains(cell));
    paintEdges(painter, board);
    for (const Cell cell : m_margin ? CellSet() : m_selection)
        paintCursor(painter, board.rectOf(cell), cell != m_cursor || !hasFocus());
    if (showsDrawing())
        paintLinks(painter, board);
    paintHintReasoning(painter, board, m_face.hint, m_face.sheet.gridOver(m_face.clues));
}

void PracticeBoard::paintBackgrounds(QPainter &painter, const BoardGeometry &board) const
{
    const bool guides = m_face.hint.rung == Rung::None;
    for (const Cell cell : CellSet::all()) {
        const QRect area = board.rectOf(cell).toRect();
        if (const std::optional<Digit> colour = m_face.sheet.cells[cell].colour)
            paintColour(painter, area, *colour);
        else if (guides && (m_margin ? m_margin->cells() : peersOf(m_cursor)).contains(cell))
            painter.fillRect(area, faded(theme().chalk, 0.05));
        if (m_face.clues.isFilled(cell))
            painter.fillRect(area, theme().recess);
    }
}

void PracticeBoard::paintLights(QPainter &painter, const BoardGeometry &board) const
{
    const std::optional<Digit> lit = litDigit();
    for (const Cell cell : lit ? m_face.sheet.cellsMarked(*lit) : CellSet()) {
        if (!m_face.sheet.cells[cell].colour)
            painter.fillRect(board.rectOf(cell), faded(theme().cursor, 0.1));
    }
    const double size = board.cellSize();
    for (const Cell cell : litPairs())
        paintBox(painter, inset(board.rectOf(cell), size * 0.04), size * 0.1,
                 m_face.sheet.cells[cell].colour ? QColor() : faded(theme().entry(), 0.08),
                 chalkPen(theme().entry(), size * 0.028));
}

void PracticeBoard::paintLinks(QPainter &painter, const BoardGeometry &board) const
{
    for (const MarkDrawing shown = shownDrawing(m_face.sheet); const MarkLink &link : shown.links())
        paintMarkLink(painter, board, m_face.sheet, link);
    if (const std::optional<Candidate> start = m_aids.linkStart; start && m_face.sheet.shows(*start))
        paintMarkRing(painter,
                      markRect(board.rectOf(start->cell), m_face.sheet.cells[start->cell], start->digit),
                      theme().cursor);
}

CellSet PracticeBoard::litPairs() const
{
    return m_aids.pairs && m_face.hint.rung == Rung::None ? m_face.sheet.cellsWithTwoMarks() : CellSet();
}

std::optional<Digit> PracticeBoard::litDigit() const
{
    if (m_face.hint.rung != Rung::None)
        return std::nullopt;
    if (m_aids.digit || m_margin)
        return m_aids.digit;
    return m_face.clues.isFilled(m_cursor) ? m_face.clues.at(m_cursor) : m_face.sheet.cells[m_cursor].entry;
}

void PracticeBoard::paintCell(QPainter &painter, const QRectF &area, Cell cell, bool onBrightShade) const
{
    const CellNotes &notes = m_face.sheet.cells[cell];
    const std::optional<Digit> clue = m_face.clues.at(cell);
    if (m_face.errors.contains(cell) && (clue || notes.entry)) {
        paintCrossedDigit(painter, area, clue ? clue : notes.entry);
    } else if (const std::optional<Digit> lit = litDigit(); lit && lit == (clue ? clue : notes.entry)) {
        paintLikeDigit(painter, area, *lit);
    } else if (clue || notes.entry) {
        paintDigit(painter, area, clue ? *clue : *notes.entry, clue ? theme().chalk : theme().entry());
    } else {
        if (m_face.errors.contains(cell))
            paintBox(painter, inset(area, area.width() * 0.06), area.width() * 0.1, {},
                     chalkPen(theme().error, area.width() * 0.05));
        MarkLook look{.lit = litDigit(), .isOnBrightShade = onBrightShade};
        for (const Digit digit : showsDrawing() ? notes.shownMarks() : DigitSet())
            look.tints[digit.index()] = m_face.sheet.drawing.tintOf({cell, digit});
        paintMarks(painter, area, notes, look);
    }
}

void PracticeBoard::paintEdges(QPainter &painter, const BoardGeometry &board) const
{
    const double size = board.cellSize();
    for (const Unit line : lines) {
        const QPointF outwards = line.kind() == UnitKind::Row ? QPointF(1, 0) : QPointF(0, 1);
        paintLine(
            painter,
            squareAt(board.rectOf(line.cell(8)).center() + outwards * size * (0.53 + labelDepth / 2), size),
            QString::number(line.number() + 1), textFont(size * 0.24), theme().dimChalk);
        if (!m_hasMargins)
            continue;
        paintBox(painter, inset(marginRect(line), size * 0.03), size * 0.1, faded(theme().chalk, 0.03));
        paintJottings(painter, marginRect(line), m_face.sheet.margins[line.index()], theme().chalk);
        if (m_margin == line)
            paintCursor(painter, marginRect(line));
    }
}

std::optional<Candidate> PracticeBoard::markUnder(QPointF point) const
{
    const BoardGeometry board = boardGeometry();
    const std::optional<Cell> cell = board.cellAt(point);
    const std::optional<Digit> digit =
        cell ? markAt(board.rectOf(*cell), m_face.sheet.cells[*cell], point) : std::nullopt;
    return digit ? std::optional(Candidate{*cell, *digit}) : std::nullopt;
}

/// Qt also sends a double click's second press here.
void PracticeBoard::mousePressEvent(QMouseEvent *event)
{
    m_pressedMark = markUnder(event->position());
    if (const std::optional<Cell> cell = boardGeometry().cellAt(event->position())) {
        const bool extends = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
        select(*cell, extends);
        if (!extends)
            emit clicked({*cell, m_pressedMark ? std::optional(m_pressedMark->digit) : std::nullopt,
                          event->button() == Qt::RightButton, event->type() == QEvent::MouseButtonDblClick});
        return;
    }
    for (const Unit line : m_hasMargins ? lines : UnitSet()) {
        if (marginRect(line).contains(event->position()))
            m_margin = line;
    }
    update();
    reportChanges();
}

void PracticeBoard::mouseMoveEvent(QMouseEvent *event)
{
    // Only well inside a cell, so that a click that slips a little selects no neighbour.
    const BoardGeometry board = boardGeometry();
    const std::optional<Cell> cell = board.cellAt(event->position());
    if (m_aids.dragSelects && cell && cell != m_cursor
        && inset(board.rectOf(*cell), board.cellSize() * 0.15).contains(event->position()))
        select(*cell, true);
}

void PracticeBoard::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Candidate> mark = markUnder(event->position());
    if (m_pressedMark && mark && mark != m_pressedMark)
        emit draggedTo(*mark, event->button() == Qt::RightButton);
}

} // namespace sudoduel
