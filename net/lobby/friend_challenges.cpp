#include "net/lobby/friend_challenges.h"

#include "net/wire/friend_limits.h"

namespace sudoduel {

FriendChallenges::FriendChallenges(LobbyClient &lobby)
    : m_lobby(lobby)
{
    connect(&lobby, &LobbyClient::interrupted, this, &FriendChallenges::loseLobby);
    connect(&lobby, &LobbyClient::failed, this, &FriendChallenges::loseLobby);
    lobby.on<to_player::ChallengedBy>(this,
                                      [this](const to_player::ChallengedBy &news) { add(news.challenger); });
    lobby.on<to_player::ChallengeOff>(this, [this](const to_player::ChallengeOff &off) { callOff(off); });
    lobby.on<to_player::DuelAgreed>(this, [this](const to_player::DuelAgreed &duel) { agree(duel.rival); });
}

bool FriendChallenges::challenge(const PublicKey &rival)
{
    if (m_challenged == rival)
        return true;
    m_lobby.send(to_lobby::ChallengeFriend{rival});
    if (!m_lobby.isSignedIn() || m_lobby.isTooOldFor(to_lobby::ChallengeFriend::needs()))
        return false;
    m_challenged = rival;
    remove(rival);
    emit changed();
    return true;
}

void FriendChallenges::withdraw()
{
    m_accepted.reset();
    if (!std::exchange(m_challenged, std::nullopt))
        return;
    m_lobby.send(to_lobby::ChallengeFriend{});
    emit changed();
}

void FriendChallenges::answer(const PublicKey &challenger, bool accepts)
{
    const PublicKey key = challenger; // It may be that of the card which is about to go.
    if (!remove(key))
        return;
    if (accepts)
        m_accepted = key;
    m_lobby.send(to_lobby::AnswerFriend{key, accepts});
    emit changed();
}

void FriendChallenges::add(const FriendCard &challenger)
{
    remove(challenger.key);
    // It has crossed the player's own, so the lobby is about to agree.
    if (m_challenged == challenger.key || std::ssize(m_challengers) >= limits::challengesAwaitingOne)
        return;
    m_challengers.push_back(challenger);
    emit changed();
}

bool FriendChallenges::remove(const PublicKey &challenger)
{
    return std::erase_if(m_challengers, [&](const FriendCard &card) { return card.key == challenger; }) > 0;
}

void FriendChallenges::callOff(const to_player::ChallengeOff &off)
{
    std::optional<PublicKey> &awaited = off.wasYours ? m_challenged : m_accepted;
    const bool wasAwaited = awaited == off.other;
    // Withdrawn too, since this may tell of an earlier challenge to the same player, and the last still
    // stand.
    if (wasAwaited && off.wasYours)
        m_lobby.send(to_lobby::ChallengeFriend{});
    if (wasAwaited)
        awaited.reset();
    if (!off.wasYours)
        remove(off.other);
    emit changed();
    if (wasAwaited)
        emit failed(off.other, off.reason);
}

void FriendChallenges::agree(const PublicKey &rival)
{
    const bool wasWanted = m_challenged == rival || m_accepted == rival;
    remove(rival);
    // The player may have made another while this agreement was on its way.
    if (wasWanted)
        withdraw();
    emit changed();
    if (wasWanted)
        emit agreed(rival);
}

void FriendChallenges::loseLobby()
{
    const std::optional<PublicKey> awaited = m_accepted ? m_accepted : m_challenged;
    m_challenged.reset();
    m_accepted.reset();
    m_challengers.clear();
    emit changed();
    if (awaited)
        emit failed(*awaited, NoMatch::Absent);
}

} // namespace sudoduel
