#include "core/learn/attempt.h"

#include "core/vocabulary.h"

namespace sudoduel {

Attempt::Attempt(Exercise exercise)
    : m_exercise(std::move(exercise))
{}

void Attempt::answer(Candidate move)
{
    if (isSolved())
        return;
    m_lastAnswer = judge(m_exercise, move);
    if (!m_outcome && (m_lastAnswer->isRight() || m_lastAnswer->isMistake()))
        m_outcome = m_lastAnswer->isRight();
}

void Attempt::revealMore()
{
    if (isSolved())
        return;
    if (m_revealed == Reveal::Reasoning)
        return answer(m_exercise.answers.front());
    m_lastAnswer.reset();
    // A question with a subject has said where to look already.
    m_revealed = m_exercise.subject && m_revealed == Reveal::Nudge
                     ? Reveal::Reasoning
                     : static_cast<Reveal>(indexOf(m_revealed) + 1);
    if (m_revealed > Reveal::Nudge)
        m_outcome = false;
}

std::optional<DrillAnswer> Attempt::explained() const
{
    if (isSolved())
        return m_lastAnswer;
    if (m_revealed == Reveal::Reasoning)
        return judge(m_exercise, m_exercise.answers.front());
    return std::nullopt;
}

} // namespace sudoduel
