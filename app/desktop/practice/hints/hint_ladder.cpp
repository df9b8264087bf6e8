#include "app/desktop/practice/hints/hint_ladder.h"

namespace sudoduel {

void HintLadder::setPosition(const PracticePosition &position)
{
    m_hintSearch.cancel();
    m_answerSearch.cancel();
    m_position = position;
    m_rung = Rung::None;
    m_hints.reset();
    emit changed();
}

void HintLadder::climbTo(Rung rung, std::optional<Spot> selected)
{
    m_answerSearch.cancel();
    m_selected = selected;
    if (std::exchange(m_rung, rung) == Rung::None)
        searchForHints();
    else if (m_hints)
        searchForAnswer();
    emit changed();
}

void HintLadder::lookAt(Spot spot)
{
    if (!shadeAt(spot) || m_selected == spot)
        return;
    m_selected = spot;
    emit changed();
}

std::optional<std::size_t> HintLadder::focus() const
{
    if (!m_hints || m_hints->shades().empty() || m_rung < Rung::What)
        return std::nullopt;
    return shadeAt(m_selected).value_or(0);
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
                    const bool isFirst = !std::exchange(m_hints, hints);
                    emit changed();
                    if (isFirst)
                        searchForAnswer();
                });
            };
            deliver(findHelp(position, stop, deliver));
        });
}

void HintLadder::searchForAnswer()
{
    const std::optional<std::size_t> index = m_rung == Rung::Fill ? focus() : std::nullopt;
    if (!index)
        return;
    // The cell that was being explained is the one to fill, if it can be.
    if (const std::optional<Answer> answer = m_hints->answerAt(*index))
        return emit answered(*answer);
    m_answerSearch.start(
        [this, position = m_position](const std::stop_token &stop, const BackgroundTask::Post &post) {
            if (const std::optional<Answer> answer = findAnswer(position, stop))
                post([this, answer] { emit answered(*answer); });
        });
}

} // namespace sudoduel
