#pragma once

#include "app/desktop/play/friends/messenger.h"
#include "app/desktop/play/people/people_source.h"

namespace sudoduel {

class FriendPresence;
class LobbyController;
class LobbyDuels;

/// Friends, and others with whom there is a conversation, as the player's lobby sees them. It follows the
/// player from one lobby to the next, and must be destroyed before their controller.
class LobbyPeople : public PeopleSource
{
    Q_OBJECT

public:
    /// `screen` gives what is on show, for a conversation to lie over.
    LobbyPeople(Context &context, LobbyController &lobby, std::function<QWidget *()> screen);
    ~LobbyPeople() override;

    std::vector<Person> people() const override;
    std::vector<Action> actionsFor(const Person &person) override;
    void showMessages(const Person &person) override;
    void setOwnPresence(const Presence &presence) override;

    std::optional<Challenge> challenge() const override;
    void sendChallenge(const PublicKey &key) override;
    void accept() override;
    void dismiss() override;
    std::unique_ptr<Peer> takePeer() override;

    /// Whether a lobby could have news of anyone.
    bool knowsAnyone() const { return !known().empty(); }
    Messenger &messenger() { return m_messenger; }

signals:
    /// For the user: news of messages, and of what cannot be done or kept.
    void noticed(const QString &message);

private:
    void followLobby();
    void join(LobbyClient &client);
    void tellLobby();
    /// Friends and correspondents, without the blocked.
    std::map<PublicKey, Presence> known() const;
    bool isOnline(const PublicKey &key) const;
    void announceArrivals();

    Context &m_context;
    LobbyController &m_lobby;
    std::function<QWidget *()> m_screen;
    Messenger m_messenger;
    Presence m_own;
    QPointer<LobbyClient> m_client;
    /// Both null without a lobby.
    LaterPtr<FriendPresence> m_presence;
    LaterPtr<LobbyDuels> m_duels;
    /// Whose messages the player has yet to be told of. A match is not disturbed.
    std::map<PublicKey, QString> m_arrivals;
    /// Messages that come together are told of together.
    std::unique_ptr<Timer> m_arrivalTimer;
    QPointer<QWidget> m_conversation;
};

} // namespace sudoduel
