#include "app/desktop/practice/binary/binary_board.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/binary/binary_painting.h"
#include "app/desktop/practice/binary/binary_speech.h"
#include "app/desktop/practice/hints/hint_painting.h"

#include <QMouseEvent>

namespace sudoduel {
namespace {

Line lineOf(GridPlace header)
{
    return header.column == GridPlace::header ? Line{Line::Kind::Row, header.row}
                                              : Line{Line::Kind::Column, header.column};
}

} // namespace

BinaryBoard::BinaryBoard(const BinaryPuzzle &puzzle)
    : m_face{puzzle, cluesOf(puzzle)}
{
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
}

void BinaryBoard::setFace(const BinaryFace &face)
{
    m_face = face;
    update();
    reportChanges();
}

void BinaryBoard::select(Spot spot)
{
    m_cursor = spot;
    update();
    reportChanges();
    emit cursorMoved(spot);
}

std::optional<Bit> BinaryBoard::cycled(Spot spot, bool backwards) const
{
    const Bit first = backwards ? Bit::Zero : Bit::One;
    if (!m_face.board[spot])
        return first;
    return m_face.board[spot] == first ? std::optional(opposite(first)) : std::nullopt;
}

QRectF BinaryBoard::rectAt(GridPlace place) const
{
    return place.isHeader() ? boardGeometry().headOf(lineOf(place))
                            : boardGeometry().rectOf({place.row, place.column});
}

QString BinaryBoard::textAt(GridPlace place) const
{
    return place.isHeader() ? BinarySpeech::ofTotal(m_face, lineOf(place))
                            : BinarySpeech::of(m_face, {place.row, place.column});
}

void BinaryBoard::selectPlace(GridPlace place)
{
    select({std::max(place.row, 0), std::max(place.column, 0)});
}

BitGrid BinaryBoard::shownBoard() const
{
    const BitGrid clues = cluesOf(m_face.puzzle);
    BitGrid board = m_face.board;
    for (const Spot spot : m_stroke ? m_stroke->spots.list() : std::vector<Spot>())
        board[spot] = clues[spot] ? clues[spot] : m_stroke->value;
    return board;
}

void BinaryBoard::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const BinaryGeometry geometry = boardGeometry();
    if (!m_face.curtain.isEmpty()) {
        paintGridLines(painter, geometry.frame(), theme().dimChalk, rowCount(), rowCount());
        return paintBanner(painter, BoardGeometry(geometry.frame()), m_face.curtain, 1);
    }
    const BitGrid board = shownBoard();
    paintFilling(painter, geometry, m_face.puzzle, board);
    paintHint(painter, geometry);
    const std::vector<Spot> errors = (m_face.errors - (m_stroke ? m_stroke->spots : SpotSet())).list();
    for (const Spot spot : errors) {
        paintCrossedDigit(painter, geometry.rectOf(spot), std::nullopt);
        // The cross alone could be taken for air.
        if (hasHeaders() && board[spot] == Bit::One)
            paintValue(painter, geometry.rectOf(spot), PuzzleKind::Aquarium, Bit::One, theme().chalk);
    }
    paintOutline(painter, geometry, m_face.puzzle, theme().chalk);
    paintFigures(painter, geometry, m_face.puzzle, &board, theme().chalk);
    const QFont small = textFont(std::min(0.4 * geometry.cellSize(), 0.8 * em(this)));
    for (const Line line : linesWithin(rowCount()))
        paintLine(painter, geometry.footOf(line), QString::number(line.number + 1), small, theme().dimChalk);
    paintCursor(painter, geometry.rectOf(m_cursor), !hasFocus());
    if (m_face.focus && m_face.rung == Rung::Why)
        paintReasoning(painter, geometry);
}

void BinaryBoard::paintHint(QPainter &painter, const BinaryGeometry &geometry) const
{
    if (!m_face.focus) {
        for (const BinaryHint &hint : m_face.hints.cells)
            paintShade(painter, geometry.rectOf(hint.spot), {hint.spot, hint.bin});
        return;
    }
    for (const Spot spot : (m_face.involvedSpots() | SpotSet{m_face.focus->spot}).list())
        paintInvolved(painter, geometry.rectOf(spot), spot == m_face.focus->spot);
}

/// The answer in its cell, and in rings what the other value would lead to.
void BinaryBoard::paintReasoning(QPainter &painter, const BinaryGeometry &geometry) const
{
    using deduction::Inference;
    const PuzzleKind kind = kindOf(m_face.puzzle);
    const double size = geometry.cellSize();
    for (const BinaryReason &reason : m_face.focus->argument) {
        if (reason.kind != Inference::Kind::IsTrue || reason.depth > 0 || reason.spot == m_face.focus->spot)
            continue;
        const QRectF ring = inset(geometry.rectOf(reason.spot), 0.16 * size);
        paintBox(painter, ring, size, theme().plate, chalkPen(theme().cursor, 0.04 * size));
        paintValue(painter, inset(ring, -0.05 * size), kind, reason.value, theme().cursor);
    }
    paintValue(painter, geometry.rectOf(m_face.focus->spot), kind, m_face.focus->value, theme().boardBottom);
}

void BinaryBoard::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Spot> spot = boardGeometry().spotAt(event->position());
    if (!spot || m_stroke)
        return;
    // From a clue, a drag spreads its value. While hints are open, a click asks about a shaded cell.
    const bool asks = m_face.rung != Rung::None && m_face.rung != Rung::Where && *spot != m_cursor
                      && std::ranges::count(m_face.hints.cells, *spot, &BinaryHint::spot) > 0;
    const std::optional<Bit> clue = cluesOf(m_face.puzzle)[*spot];
    if (!asks)
        m_stroke = {
            {*spot}, clue ? clue : cycled(*spot, event->button() == Qt::RightButton), event->position()};
    select(*spot);
}

void BinaryBoard::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_stroke)
        return;
    // Along the whole way, since a quick drag skips cells; only well inside them, since a click may slip.
    const BinaryGeometry geometry = boardGeometry();
    const QLineF way(std::exchange(m_stroke->end, event->position()), event->position());
    const int steps = 1 + static_cast<int>(4 * way.length() / geometry.cellSize());
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(static_cast<double>(step) / steps);
        const std::optional<Spot> spot = geometry.spotAt(point);
        if (spot && spot != m_cursor
            && inset(geometry.rectOf(*spot), 0.15 * geometry.cellSize()).contains(point)) {
            m_stroke->spots.insert(*spot);
            select(*spot);
        }
    }
}

void BinaryBoard::mouseReleaseEvent(QMouseEvent *)
{
    if (const std::optional<Stroke> stroke = std::exchange(m_stroke, std::nullopt)) {
        update();
        emit painted(stroke->spots, stroke->value);
    }
}

} // namespace sudoduel
