#include "app/desktop/practice/sudoku/drawing_tools.h"

#include "app/desktop/practice/sudoku/sheet_speech.h"

namespace sudoduel {

DrawingTools::DrawingTools(PracticeController &controller)
    : m_controller(controller)
{}

void DrawingTools::tint(CellSet cells, Digit digit, Turn turn)
{
    if (!admits(cells, digit))
        return;
    const Sheet sheet = withNextTint(m_controller.game().sheet(), cells, digit, turn);
    m_controller.edit(sheet);
    const Candidate first{(cells & sheet.cellsMarked(digit)).first(), digit};
    emit done(SheetSpeech::ofTint(digit, sheet.drawing.tintOf(first)));
}

void DrawingTools::link(Candidate mark, Turn turn)
{
    if (!admits({mark.cell}, mark.digit))
        return;
    const std::optional<Candidate> start = linkStart();
    m_linkStart = start ? std::nullopt : std::optional(mark);
    emit linkStartChanged();
    if (!start)
        return emit done(tr("Link from %1 in %2").arg(mark.digit.value()).arg(mark.cell.name().c_str()));
    if (start == mark)
        return emit done(tr("Link called off"));

    const Sheet sheet = withNextLink(m_controller.game().sheet(), *start, mark, turn);
    if (sheet == m_controller.game().sheet())
        return emit refused(
            tr("A board holds at most %1 links. Erase some first.").arg(MarkDrawing::mostLinks));
    m_controller.edit(sheet);
    emit done(SheetSpeech::ofLink({mark, *start, sheet.drawing.linkBetween(*start, mark)}));
}

std::optional<Candidate> DrawingTools::linkStart() const
{
    return m_linkStart && m_controller.game().sheet().shows(*m_linkStart) ? m_linkStart : std::nullopt;
}

bool DrawingTools::dropLinkStart()
{
    const bool wasStarted = linkStart().has_value();
    m_linkStart.reset();
    emit linkStartChanged();
    return wasStarted;
}

bool DrawingTools::admits(CellSet cells, Digit digit)
{
    if (m_controller.isPaused() || m_controller.game().isSolved())
        return false;
    const bool isThere = cells.intersects(m_controller.game().sheet().cellsMarked(digit));
    if (!isThere)
        emit refused(tr("There is no mark %1 here. “Options…” can fill in all marks.").arg(digit.value()));
    return isThere;
}

} // namespace sudoduel
