#include "app/desktop/play/friends/lobby_people.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/play/friends/conversation_card.h"
#include "app/desktop/play/friends/lobby_duels.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "net/lobby/friend_presence.h"
#include "net/peer/peer.h"

namespace sudoduel {

LobbyPeople::LobbyPeople(Context &context, LobbyController &lobby, std::function<QWidget *()> screen)
    : m_context(context)
    , m_lobby(lobby)
    , m_screen(std::move(screen))
    , m_messenger(context)
    , m_own{context.name, context.contacts.ownBadgeVariant()}
    , m_arrivalTimer(context.clock.makeTimer([this] { announceArrivals(); }))
{
    const auto refresh = [this] {
        tellLobby();
        emit peopleChanged();
    };
    connect(&lobby, &LobbyController::changed, this, &LobbyPeople::followLobby);
    connect(&context.contacts, &Contacts::changed, this, refresh);
    connect(&m_messenger, &Messenger::changed, this, refresh);
    connect(&m_messenger.log(), &MessageLog::failed, this, &LobbyPeople::noticed);
    connect(&m_messenger, &Messenger::arrived, this, [this](const FriendCard &sender) {
        m_arrivals[sender.key] = sender.presence.name;
        m_arrivalTimer->startAt(m_context.clock.now());
    });
    connect(&m_messenger, &Messenger::notSent, this,
            [this](const PublicKey &, const QString &, const QString &reason) {
                if (!m_conversation)
                    emit noticed(reason);
            });
    followLobby();
}

LobbyPeople::~LobbyPeople()
{
    // Now, because both refer to what goes with this.
    delete m_conversation;
    delete m_duels.release();
}

void LobbyPeople::followLobby()
{
    LobbyClient *client = m_lobby.client();
    if (client == m_client)
        return;
    dismiss();
    m_duels.reset();
    m_presence.reset();
    m_client = client;
    if (client)
        join(*client);
    m_messenger.useLobby(client);
}

void LobbyPeople::join(LobbyClient &client)
{
    m_presence.reset(new FriendPresence(client));
    m_duels.reset(new LobbyDuels(m_context, client));
    connect(m_presence.get(), &FriendPresence::changed, this, &PeopleSource::peopleChanged);
    connect(m_duels.get(), &LobbyDuels::changed, this, &PeopleSource::challengeChanged);
    connect(m_duels.get(), &LobbyDuels::meeting, &m_lobby, &LobbyController::stopLooking);
    connect(m_duels.get(), &LobbyDuels::seated, this, &PeopleSource::seated);
    connect(m_duels.get(), &LobbyDuels::failed, this, &PeopleSource::failed);
    connect(&client, &LobbyClient::signedIn, this, [this, &client] {
        if (client.isTooOldFor({Feature::Friends}) && !known().empty())
            emit noticed(tr("This lobby is too old to show friends or carry messages."));
    });
}

void LobbyPeople::setOwnPresence(const Presence &presence)
{
    m_own = presence;
    tellLobby();
    announceArrivals();
}

void LobbyPeople::tellLobby()
{
    if (!m_presence)
        return;
    const Contacts &contacts = m_context.contacts;
    to_lobby::ListFriends lists;
    for (const auto &[key, presence] : known())
        lists.friends.push_back(key);
    // A lobby takes only so many.
    std::ranges::stable_partition(lists.friends,
                                  [&](const PublicKey &key) { return contacts.isFriend(key); });
    for (const auto &[key, contact] : contacts.all()) {
        if (contact.isBlocked)
            lists.blocked.push_back(key);
    }
    m_presence->setLists(lists);
    m_presence->showAs({contacts.isHidden() ? std::nullopt : std::optional(m_own)});
    m_duels->setAvailable(takesChallenges(m_own.activity));
}

std::map<PublicKey, Presence> LobbyPeople::known() const
{
    std::map<PublicKey, Presence> known;
    for (const auto &[key, conversation] : m_messenger.log().all()) {
        if (!m_context.contacts.isBlocked(key))
            known[key] = {conversation.other.presence.name, conversation.other.presence.badgeVariant};
    }
    for (const auto &[key, contact] : m_context.contacts.all()) {
        if (contact.isFriend)
            known.try_emplace(key, Presence{contact.name, contact.badgeVariant});
    }
    return known;
}

bool LobbyPeople::isOnline(const PublicKey &key) const
{
    return m_presence && m_presence->online().contains(key);
}

std::vector<Person> LobbyPeople::people() const
{
    const bool hasLobby = m_messenger.obstacle().isEmpty();
    std::vector<Person> people;
    for (const auto &[key, remembered] : known()) {
        const int unread = m_messenger.log().unreadFrom(key);
        const bool online = isOnline(key);
        if (hasLobby || unread > 0)
            people.push_back({.key = key,
                              .presence = online ? m_presence->online().at(key).presence : remembered,
                              .isProven = true,
                              .isOnline = online,
                              .unreadMessages = unread});
    }
    return people;
}

std::vector<PeopleSource::Action> LobbyPeople::actionsFor(const Person &person)
{
    // Nothing could be sent or read.
    if (!m_lobby.client() && !m_messenger.log().with(person.key))
        return {};
    return {{tr("Messages"), [this, person] { showMessages(person); }}};
}

void LobbyPeople::showMessages(const Person &person)
{
    const std::map<PublicKey, Presence> remembered = known();
    const bool mayBeAnImitator = !person.isProven && remembered.contains(person.key);
    const FriendCard other{person.key, mayBeAnImitator ? remembered.at(person.key) : person.presence};
    auto *card = new ConversationCard(*m_screen(), m_messenger, other);
    m_conversation = card;
    const auto refresh = [this, card, key = other.key] { card->setOnline(isOnline(key)); };
    connect(this, &PeopleSource::peopleChanged, card, refresh);
    refresh();
}

void LobbyPeople::announceArrivals()
{
    if (m_own.activity == Activity::Playing || m_own.activity == Activity::PlayingAlone)
        return;
    std::erase_if(m_arrivals,
                  [this](const auto &each) { return m_messenger.log().unreadFrom(each.first) == 0; });
    if (m_arrivals.empty())
        return;
    m_context.speaker.play(Sound::Chat);
    const std::map<PublicKey, QString> arrivals = std::exchange(m_arrivals, {});
    emit noticed(arrivals.size() == 1
                     ? tr("%1 has written to you. Read it under Play.").arg(arrivals.begin()->second)
                     : tr("You have new messages. Read them under Play."));
}

std::optional<PeopleSource::Challenge> LobbyPeople::challenge() const
{
    return m_duels ? m_duels->current() : std::nullopt;
}

void LobbyPeople::sendChallenge(const PublicKey &key)
{
    if (isOnline(key))
        m_duels->challenge({key, m_presence->online().at(key).presence, true});
}

void LobbyPeople::accept()
{
    if (m_duels)
        m_duels->accept();
}

void LobbyPeople::dismiss()
{
    if (m_duels)
        m_duels->dismiss();
}

std::unique_ptr<Peer> LobbyPeople::takePeer()
{
    return m_duels->takePeer();
}

} // namespace sudoduel
