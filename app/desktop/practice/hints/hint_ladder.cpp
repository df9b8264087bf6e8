#include "app/desktop/practice/hints/hint_ladder.h"

namespace sudoduel {

void HintLadder::setPosition(const PracticePosition &position)
{
    m_hintSearch.cancel();
    m_link.reset();
    m_position = position;
    m_rung = Rung::None;
    m_hints.reset();
    emit changed();
}

void HintLadder::climbTo(Rung rung, std::optional<Spot> selected)
{
    m_link.reset();
    m_selected = selected;
    if (std::exchange(m_rung, rung) == Rung::None)
        searchForHints();
    emit changed();
    finishClimb();
}

void HintLadder::putAside()
{
    // The last rung is a move, which nobody expects on coming back.
    m_rungAside = std::min(m_rung, Rung::Why);
    close();
}

void HintLadder::bringBack()
{
    if (m_rungAside != Rung::None)
        climbTo(std::exchange(m_rungAside, Rung::None), m_selected);
}

void HintLadder::lookAt(Spot spot)
{
    if (!shadeAt(spot) || m_selected == spot)
        return;
    m_selected = spot;
    m_link.reset();
    emit changed();
}

void HintLadder::walkTo(std::optional<int> link)
{
    if (std::exchange(m_link, link) != link)
        emit changed();
}

std::optional<std::size_t> HintLadder::focus() const
{
    if (!m_hints || m_hints->shades().empty() || m_rung < Rung::What)
        return std::nullopt;
    return shadeAt(m_selected).value_or(0);
}

const CellHint *HintLadder::sudokuHint() const
{
    const std::optional<std::size_t> index = focus();
    const HintGrid *grid = index ? std::get_if<HintGrid>(&m_hints->found) : nullptr;
    return grid ? &grid->cells[*index] : nullptr;
}

std::optional<std::size_t> HintLadder::shadeAt(std::optional<Spot> spot) const
{
    const std::vector<Shade> shades = m_hints ? m_hints->shades() : std::vector<Shade>();
    const auto found =
        std::ranges::find_if(shades, [spot](const Shade &shade) { return shade.spot == spot; });
    return found == shades.end() ? std::nullopt : std::optional<std::size_t>(found - shades.begin());
}

void HintLadder::searchForHints()
{
    m_hintSearch.start(
        [this, position = m_position](const std::stop_token &stop, const BackgroundTask::Post &post) {
            const auto deliver = [this, &post](const Hints &hints) {
                post([this, hints] {
                    m_hints = hints;
                    emit changed();
                    finishClimb();
                });
            };
            deliver(findHelp(position, stop, deliver));
        });
}

void HintLadder::finishClimb()
{
    const std::optional<std::size_t> index = m_rung == Rung::Fill ? focus() : std::nullopt;
    if (!index)
        return;
    if (const std::optional<Answer> answer = m_hints->answerAt(*index))
        return emit answered(*answer);
    // A copy, because whoever takes the step sets a new position.
    const HintGrid grid = std::get<HintGrid>(m_hints->found);
    emit narrowed(grid.cells[*index], grid.candidates);
}

} // namespace sudoduel
