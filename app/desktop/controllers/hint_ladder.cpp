#include "app/desktop/controllers/hint_ladder.h"

namespace sudoduel {

void HintLadder::setPosition(const Position &position)
{
    m_hintSearch.cancel();
    m_digitSearch.cancel();
    m_position = position;
    m_rung = Rung::None;
    m_grid.reset();
    emit changed();
}

void HintLadder::climbTo(Rung rung, std::optional<Cell> selected)
{
    m_digitSearch.cancel();
    m_selected = selected;
    if (std::exchange(m_rung, rung) == Rung::None)
        searchForHints();
    else if (m_grid)
        searchForDigit();
    emit changed();
}

void HintLadder::lookAt(Cell cell)
{
    if (!m_grid || !m_grid->find(cell) || m_selected == cell)
        return;
    m_selected = cell;
    emit changed();
}

const CellHint *HintLadder::focus() const
{
    if (!m_grid || m_grid->cells.empty() || m_rung < Rung::What)
        return nullptr;
    const CellHint *selected = m_selected ? m_grid->find(*m_selected) : nullptr;
    return selected ? selected : &m_grid->cells.front();
}

void HintLadder::searchForHints()
{
    m_hintSearch.start(
        [this, position = m_position](const std::stop_token &stop, const BackgroundTask::Post &post) {
            const auto deliver = [this, &post](const HintGrid &grid) {
                post([this, grid] {
                    const bool isFirst = !std::exchange(m_grid, grid);
                    emit changed();
                    if (isFirst)
                        searchForDigit();
                });
            };
            deliver(findHints(position, stop, deliver));
        });
}

void HintLadder::searchForDigit()
{
    const CellHint *hint = m_rung == Rung::Fill ? focus() : nullptr;
    if (!hint)
        return;
    // The cell that was being explained is the one to fill, if it can be.
    if (hint->single)
        return emit digitFound({{}, *hint});
    m_digitSearch.start(
        [this, position = m_position](const std::stop_token &stop, const BackgroundTask::Post &post) {
            if (const std::optional<NextDigit> next = findNextDigit(position, stop))
                post([this, next] { emit digitFound(*next); });
        });
}

} // namespace sudoduel
