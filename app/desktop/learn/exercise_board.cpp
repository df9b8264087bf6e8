#include "app/desktop/learn/exercise_board.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/board_painting.h"

namespace sudoduel {
namespace {

Sheet sheetOf(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    Sheet sheet;
    for (const Cell cell : CellSet::all() - exercise.clues.filledCells()) {
        sheet.cells[cell].entry = exercise.grid.at(cell);
        if (showsCandidates(exercise.topic))
            sheet.cells[cell].centre = exercise.candidates.in(cell);
    }
    // A single's picture draws its own digit.
    if (exercise.topic == Basic::Rules && attempt.isSolved())
        sheet.cells[exercise.subject->cell].entry = attempt.lastAnswer()->move.digit;
    return sheet;
}

HintPicture pictureOf(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    const HintGrid grid{.candidates = exercise.candidates};
    if (const std::optional<DrillAnswer> shown = attempt.explained())
        return shown->use && exercise.topic != Basic::Links ? HintPicture{Rung::Why, grid, shown->use}
                                                            : HintPicture();
    return attempt.revealed() == Reveal::Pattern ? HintPicture{Rung::What, grid, exercise.uses.front()}
                                                 : HintPicture();
}

CellSet cellsOf(UnitSet units)
{
    CellSet cells;
    for (const Unit unit : units)
        cells |= unit.cells();
    return cells;
}

} // namespace

ExerciseBoard::ExerciseBoard()
    : PracticeBoard(false)
{
    light(std::nullopt);
}

ExerciseBoard::Overlay ExerciseBoard::overlayOf(const Attempt &attempt)
{
    const Exercise &exercise = attempt.exercise();
    const std::optional<DrillAnswer> shown = attempt.explained();
    Overlay overlay;
    if (shown ? !shown->use : attempt.revealed() == Reveal::Nudge)
        overlay.shaded = cellsOf(nudgeFor(exercise).units);
    if (exercise.subject)
        overlay.outlined = exercise.subject->cell;
    if (shown && exercise.topic == Basic::PencilMarks)
        overlay.struck = exercise.answers;
    if (exercise.topic == Basic::Links) {
        overlay.struck = {*exercise.subject};
        overlay.linked = shown ? std::optional(shown->move) : std::nullopt;
    }
    return overlay;
}

void ExerciseBoard::setAttempt(const Attempt &attempt)
{
    const std::optional<DrillAnswer> &last = attempt.lastAnswer();
    m_overlay = overlayOf(attempt);
    if (last && last->clash)
        m_overlay.shaded = {*last->clash, last->move.cell};
    m_shown = {.clues = attempt.exercise().clues, .sheet = sheetOf(attempt), .hint = pictureOf(attempt)};
    for (const Candidate struck : m_overlay.struck)
        m_shown.sheet.cells[struck.cell].centre.erase(struck.digit);
    setFace(m_shown);
}

void ExerciseBoard::walkTo(std::optional<int> link)
{
    m_shown.hint.link = link;
    setFace(m_shown);
}

void ExerciseBoard::light(std::optional<Digit> digit)
{
    setAids({.digit = digit, .dragSelects = false});
}

QString ExerciseBoard::textAt(GridPlace place) const
{
    const Cell cell(place.row, place.column);
    QStringList phrases{PracticeBoard::textAt(place)};
    for (const Candidate struck : m_overlay.struck) {
        if (struck.cell == cell)
            //: Spoken. %1 is a digit.
            phrases << tr("%1 struck").arg(struck.digit.value());
    }
    if (m_overlay.outlined == cell)
        phrases << tr("outlined");
    else if (m_overlay.shaded.contains(cell))
        phrases << tr("shaded");
    //: Between the spoken phrases that describe one cell.
    return phrases.join(tr(", "));
}

void ExerciseBoard::paintEvent(QPaintEvent *event)
{
    const BoardGeometry board = boardGeometry();
    {
        ChalkPainter under(this);
        for (const Cell cell : m_overlay.shaded)
            under.fillRect(board.rectOf(cell), faded(theme().hintShade, 0.16));
    }
    PracticeBoard::paintEvent(event);
    ChalkPainter over(this);
    if (m_overlay.outlined)
        paintBox(over, inset(board.rectOf(*m_overlay.outlined), -board.cellSize() * 0.06),
                 board.cellSize() * 0.14, {}, chalkPen(theme().hintShade, board.cellSize() * 0.07));
    if (m_overlay.linked)
        paintLink(over, m_overlay.struck.front(), *m_overlay.linked);
    for (const Candidate struck : m_overlay.struck)
        paintStruck(over, struck);
}

void ExerciseBoard::paintStruck(QPainter &painter, Candidate candidate) const
{
    const QRectF place = rectOf(candidate);
    paintJottings(painter, boardGeometry().rectOf(candidate.cell), {candidate.digit}, theme().error);
    painter.setPen(chalkPen(theme().error, place.width() * 0.09));
    painter.drawLine(place.bottomLeft(), place.topRight());
}

void ExerciseBoard::paintLink(QPainter &painter, Candidate from, Candidate to) const
{
    const QRectF end = rectOf(to);
    const QLineF line(rectOf(from).center(), end.center());
    const double clearance = std::min(0.5, end.width() * 0.5 / line.length());
    const QPen pen = chalkPen(theme().cursor, end.width() * 0.11);
    painter.setPen(pen);
    painter.drawLine(line.pointAt(clearance), line.pointAt(1 - clearance));
    paintBox(painter, inset(end, -pen.widthF()), end.width(), {}, pen);
}

QRectF ExerciseBoard::rectOf(Candidate candidate) const
{
    return jottingRect(boardGeometry().rectOf(candidate.cell), candidate.digit);
}

} // namespace sudoduel
