#include "app/desktop/play/friends/lobby_duels.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/play/friends/friend_wording.h"
#include "app/desktop/play/setup/local_game.h"
#include "net/peer/peer.h"

namespace sudoduel {

using DuelStage = PeopleSource::Challenge::Stage;

LobbyDuels::LobbyDuels(Context &context, LobbyClient &lobby)
    : m_context(context)
    , m_challenges(lobby)
    , m_matchmaker(lobby, context.network.interfaces, &context.journal)
{
    connect(&m_challenges, &FriendChallenges::changed, this, &LobbyDuels::review);
    connect(&m_challenges, &FriendChallenges::agreed, this, &LobbyDuels::meet);
    connect(&m_challenges, &FriendChallenges::failed, this, [this](const PublicKey &, NoMatch reason) {
        if (m_current)
            fail(FriendWording::whyNoMatch(reason, m_current->other.presence.name));
    });
    connect(&m_matchmaker, &Matchmaker::failed, this, [this] {
        if (m_current)
            fail(FriendWording::whyNoMatch(NoMatch::Absent, m_current->other.presence.name));
    });
    connect(&m_matchmaker, &Matchmaker::seated, this, [this] {
        show(std::nullopt);
        emit seated();
    });
    connect(&context.contacts, &Contacts::changed, this, &LobbyDuels::review);
}

void LobbyDuels::setAvailable(bool available)
{
    m_isAvailable = available;
    if (!available && m_current && m_current->stage != DuelStage::Starting)
        dismiss();
}

void LobbyDuels::challenge(const Person &rival)
{
    if (m_current && m_current->other.key == rival.key)
        return accept();
    dismiss();
    show({{DuelStage::Sent, rival}});
    if (!m_challenges.challenge(rival.key))
        fail(FriendWording::whyNoMatch(NoMatch::Absent, rival.presence.name));
}

void LobbyDuels::accept()
{
    if (!m_current || m_current->stage != DuelStage::Received)
        return;
    const Person challenger = m_current->other;
    show({{DuelStage::Starting, challenger}});
    m_challenges.answer(challenger.key, true);
}

void LobbyDuels::dismiss()
{
    if (!m_current)
        return;
    m_matchmaker.cancel();
    m_challenges.withdraw();
    m_challenges.answer(m_current->other.key, false);
    show(std::nullopt);
}

std::unique_ptr<Peer> LobbyDuels::takePeer()
{
    return m_matchmaker.takePeer();
}

void LobbyDuels::review()
{
    const std::vector<FriendCard> challengers = m_challenges.challengers();
    if (m_current && m_current->stage == DuelStage::Received
        && std::ranges::count(challengers, m_current->other.key, &FriendCard::key) == 0)
        show(std::nullopt);
    for (const FriendCard &card : challengers) {
        const bool isShown = m_current && m_current->other.key == card.key;
        if (!m_isAvailable || m_context.contacts.isMuted(card.key) || (m_current && !isShown))
            return m_challenges.answer(card.key, false); // Which leads here again.
        if (!m_current)
            show({{DuelStage::Received, {card.key, card.presence, true}}});
    }
}

void LobbyDuels::meet()
{
    if (!m_current)
        return;
    const Person rival = m_current->other;
    show({{DuelStage::Starting, rival}});
    emit meeting();
    m_matchmaker.meetFriend(m_context.profile(), rival.key, usualTerms());
}

void LobbyDuels::show(const std::optional<PeopleSource::Challenge> &challenge)
{
    if (std::exchange(m_current, challenge) != challenge)
        emit changed();
}

void LobbyDuels::fail(const QString &message)
{
    show(std::nullopt);
    emit failed(message);
}

} // namespace sudoduel
