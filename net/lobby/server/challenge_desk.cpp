#include "net/lobby/server/challenge_desk.h"

#include "net/lobby/server/introducer.h"
#include "net/lobby/server/presence_board.h"

namespace sudoduel {

ChallengeDesk::ChallengeDesk(Clock &clock, const PresenceBoard &presence, Introducer &introducer)
    : m_clock(clock)
    , m_presence(presence)
    , m_introducer(introducer)
    , m_expiryTimer(clock.makeTimer([this] { expire(); }))
{}

void ChallengeDesk::handle(const Player &player, const to_lobby::ChallengeFriend &request)
{
    Entry &entry = entryOf(player);
    if (entry.challenged) {
        // Not to the challenger, who would take it for the end of their next one.
        entry.challenged->player->send(to_player::ChallengeOff{player.key, false, NoMatch::Withdrawn});
        close(entry);
    }
    if (!request.rival)
        return;
    if (Entry *crossing = challengerOf(entry, *request.rival))
        agree(*crossing, entry);
    else if (const std::optional<NoMatch> refusal = open(entry, *request.rival))
        player.send(to_player::ChallengeOff{*request.rival, true, *refusal});
}

void ChallengeDesk::handle(const Player &player, const to_lobby::AnswerFriend &answer)
{
    Entry &entry = entryOf(player);
    // If it is over, they have been told so.
    if (Entry *challenger = challengerOf(entry, answer.challenger))
        answer.accepts ? agree(*challenger, entry) : callOff(*challenger, NoMatch::Declined);
}

void ChallengeDesk::handle(Player &player, const to_lobby::MeetFriend &request)
{
    std::optional<Agreement> &ours = entryOf(player).agreement;
    const auto rival = m_entries.find(request.rival);
    if (!ours || ours->rival != request.rival || rival == m_entries.end() || !rival->second.agreement
        || rival->second.agreement->rival != player.key)
        return player.send(to_player::JoinRefused{Fault::Closed});
    player.port = request.port;
    ours->isListening = true;
    if (!rival->second.agreement->isListening)
        return;
    const Player &other = *rival->second.player;
    m_introducer.introduce(ours->hosts ? player : other, ours->hosts ? other : player, false, std::nullopt);
    ours.reset();
    rival->second.agreement.reset();
}

void ChallengeDesk::stopWaiting(const Player &player)
{
    if (const auto entry = m_entries.find(player.key); entry != m_entries.end() && entry->second.agreement)
        entry->second.agreement->isListening = false;
}

void ChallengeDesk::forget(const Player &player)
{
    if (const auto entry = m_entries.find(player.key); entry != m_entries.end()) {
        callAllOff(entry->second, NoMatch::Absent);
        m_entries.erase(entry);
    }
}

ChallengeDesk::Entry &ChallengeDesk::entryOf(const Player &player)
{
    return m_entries.try_emplace(player.key, Entry{&player}).first->second;
}

ChallengeDesk::Entry *ChallengeDesk::challengerOf(const Entry &entry, const PublicKey &key)
{
    const auto found = std::ranges::find_if(entry.challengers,
                                            [&key](const Entry *each) { return each->player->key == key; });
    return found == entry.challengers.end() ? nullptr : *found;
}

std::optional<NoMatch> ChallengeDesk::open(Entry &challenger, const PublicKey &key)
{
    const Player &player = *challenger.player;
    if (!challenger.made.admits(m_clock.now()))
        return NoMatch::TooOften;
    const Player *shown = m_presence.visibleTo(player.key, key);
    if (!shown || shown == &player)
        return NoMatch::Absent;
    Entry &rival = entryOf(*shown);
    if (!takesChallenges(m_presence.cardOf(*shown).presence.activity)
        || std::ssize(rival.challengers) >= limits::challengesAwaitingOne
        || !rival.received.admits(m_clock.now()))
        return NoMatch::Busy;

    challenger.challenged = &rival;
    challenger.until = m_clock.now() + limits::lobbyChallengeTime;
    rival.challengers.push_back(&challenger);
    m_expiries.emplace(challenger.until, player.key);
    m_expiryTimer->startAt(m_expiries.begin()->first);
    shown->send(to_player::ChallengedBy{m_presence.cardOf(player)});
    return std::nullopt;
}

void ChallengeDesk::agree(Entry &challenger, Entry &rival)
{
    close(challenger);
    callAllOff(challenger, NoMatch::Busy);
    callAllOff(rival, NoMatch::Busy);
    challenger.agreement = {rival.player->key, true};
    rival.agreement = {challenger.player->key, false};
    challenger.player->send(to_player::DuelAgreed{rival.player->key});
    rival.player->send(to_player::DuelAgreed{challenger.player->key});
}

void ChallengeDesk::close(Entry &challenger)
{
    std::erase(std::exchange(challenger.challenged, nullptr)->challengers, &challenger);
    m_expiries.erase({challenger.until, challenger.player->key});
}

void ChallengeDesk::callOff(Entry &challenger, NoMatch reason)
{
    const Player &rival = *challenger.challenged->player;
    challenger.player->send(to_player::ChallengeOff{rival.key, true, reason});
    rival.send(to_player::ChallengeOff{challenger.player->key, false, reason});
    close(challenger);
}

void ChallengeDesk::callAllOff(Entry &entry, NoMatch reason)
{
    if (entry.challenged)
        callOff(entry, NoMatch::Withdrawn);
    while (!entry.challengers.empty())
        callOff(*entry.challengers.back(), reason);
}

void ChallengeDesk::expire()
{
    while (!m_expiries.empty() && m_expiries.begin()->first <= m_clock.now())
        callOff(m_entries.at(m_expiries.begin()->second), NoMatch::Expired);
    if (!m_expiries.empty())
        m_expiryTimer->startAt(m_expiries.begin()->first);
}

} // namespace sudoduel
