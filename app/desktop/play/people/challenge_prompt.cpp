#include "app/desktop/play/people/challenge_prompt.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/input/input_watch.h"

#include <QApplication>

namespace sudoduel {

ChallengePrompt::ChallengePrompt(Context &context, const InputWatch &input)
    : m_context(context)
    , m_input(input)
{}

void ChallengePrompt::follow(PeopleSource *source)
{
    m_source = source;
    const std::optional<PeopleSource::Challenge> before =
        std::exchange(m_challenge, source ? source->challenge() : std::nullopt);
    if (before == m_challenge)
        return;
    if (m_challenge)
        m_opponent = m_challenge->other;
    if (before.has_value() != m_challenge.has_value())
        emit showingChanged(m_challenge.has_value());
    showCard();
    if (m_card && m_challenge && m_challenge->stage == PeopleSource::Challenge::Stage::Received) {
        m_context.speaker.play(Sound::Arrival);
        QApplication::alert(m_card->window());
    }
}

void ChallengePrompt::cover(Screen &screen)
{
    m_screen = &screen;
    // The card goes with the screen that it was on.
    m_card.clear();
    showCard();
}

void ChallengePrompt::showCard()
{
    if (m_card && !m_card->isHidden())
        m_card->takeAway();
    m_card.clear();
    if (!m_screen || !m_source || !m_source->challenge())
        return;
    m_card = new CallCard(*m_screen, content());
    if (m_input.isPressing())
        m_card->holdOff(m_context.clock);
    connect(m_card, &Screen::backRequested, m_source, &PeopleSource::dismiss);
    connect(m_card, &CallCard::answered, m_source, [this, source = m_source.data()] {
        emit accepting();
        source->accept();
    });
}

CallCard::Content ChallengePrompt::content() const
{
    const QString &name = m_opponent.presence.name;
    const std::vector both{m_context.badge(), m_opponent.badge()};
    switch (m_source->challenge()->stage) {
    case PeopleSource::Challenge::Stage::Sent:
        return {
            both, tr("Waiting for %1…").arg(name), tr("The duel starts when they accept."), {}, tr("Cancel")};
    case PeopleSource::Challenge::Stage::Received:
        return {{m_opponent.badge()},
                tr("%1 challenges you").arg(name),
                m_context.contacts.isFriend(m_opponent.key)
                    ? tr("Your friend wants a duel. It starts at once.")
                    : tr("The duel starts at once."),
                {tr("Accept")},
                tr("Not now")};
    case PeopleSource::Challenge::Stage::Starting:
        break;
    }
    return {both, tr("Starting the duel…"), name, {}, {}};
}

} // namespace sudoduel
