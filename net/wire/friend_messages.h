#pragma once

#include "net/wire/features.h"
#include "net/wire/presence.h"

#include <QString>

#include <optional>
#include <vector>

// What players and a lobby say about friends: presence, challenges, private messages and feedback. No player
// states a key of their own here. The lobby fills in the one that they proved when they signed in.

namespace sudoduel {

/// A player, as a lobby shows them to others.
struct FriendCard
{
    PublicKey key;
    Presence presence;

    static auto fields(auto &self) { return std::tie(self.key, self.presence); }
    bool operator==(const FriendCard &) const = default;
};

/// Why a challenge led to no match.
enum class NoMatch : std::uint8_t {
    Declined,
    Withdrawn,
    Expired,
    /// They are in a match, or have too many challenges to answer.
    Busy,
    /// They are offline, hide, or have blocked the challenger.
    Absent,
    TooOften,
};

/// Chosen at random by the sender, so that what is sent twice counts once.
using PostId = Bytes<struct PostIdTag, 16>;

/// What became of a private message or of feedback.
enum class Posting : std::uint8_t { Stored, TooOften, Full, StorageFailed };

struct PrivateMessage
{
    PostId id;
    /// Its activity tells nothing.
    FriendCard sender;
    /// Seconds since 1970, by the lobby's clock.
    qint64 when = 0;
    QString text;

    static auto fields(auto &self) { return std::tie(self.id, self.sender, self.when, self.text); }
    bool isValid() const;
};

namespace to_lobby {

/// How the sender is to be shown from now on. Until the first, they are not.
struct ShowAs
{
    static constexpr int messageNumber = 13;
    /// Absent to hide, which others cannot tell from being offline.
    std::optional<Presence> presence;
    static auto fields(auto &self) { return std::tie(self.presence); }
    static Features needs() { return {Feature::Friends}; }
    bool operator==(const ShowAs &) const = default;
};

/// Whose presence the sender wants to know, and who is not to see or reach them. It replaces the last.
struct ListFriends
{
    static constexpr int messageNumber = 14;
    std::vector<PublicKey> friends;
    std::vector<PublicKey> blocked;
    static auto fields(auto &self) { return std::tie(self.friends, self.blocked); }
    bool isValid() const;
    static Features needs() { return {Feature::Friends}; }
    bool operator==(const ListFriends &) const = default;
};

/// Withdraws the sender's last challenge. With a key, it makes a new one.
struct ChallengeFriend
{
    static constexpr int messageNumber = 15;
    std::optional<PublicKey> rival;
    static auto fields(auto &self) { return std::tie(self.rival); }
    static Features needs() { return {Feature::Friends}; }
};

struct AnswerFriend
{
    static constexpr int messageNumber = 16;
    PublicKey challenger;
    bool accepts = false;
    static auto fields(auto &self) { return std::tie(self.challenger, self.accepts); }
    static Features needs() { return {Feature::Friends}; }
};

/// After DuelAgreed: the sender listens at `port`. The two are introduced once both have said so.
struct MeetFriend
{
    static constexpr int messageNumber = 17;
    PublicKey rival;
    std::uint16_t port = 0;
    static auto fields(auto &self) { return std::tie(self.rival, self.port); }
    static Features needs() { return {Feature::Friends}; }
};

/// Asks for the messages that wait, and for later ones as they come.
struct OpenMailbox
{
    static constexpr int messageNumber = 18;
    static Features needs() { return {Feature::Friends}; }
};

struct PostMessage
{
    static constexpr int messageNumber = 19;
    PostId id;
    PublicKey recipient;
    QString text;
    static auto fields(auto &self) { return std::tie(self.id, self.recipient, self.text); }
    bool isValid() const;
    static Features needs() { return {Feature::Friends}; }
};

/// The sender has kept these messages, so the lobby need not.
struct Collected
{
    static constexpr int messageNumber = 20;
    std::vector<PostId> ids;
    static auto fields(auto &self) { return std::tie(self.ids); }
    bool isValid() const;
    static Features needs() { return {Feature::Friends}; }
};

/// For whoever runs the lobby, who also sees the sender's key.
struct PostFeedback
{
    static constexpr int messageNumber = 21;
    PostId id;
    QString name;
    /// The sender's release, system and language.
    QString about;
    QString text;
    static auto fields(auto &self) { return std::tie(self.id, self.name, self.about, self.text); }
    bool isValid() const;
    static Features needs() { return {Feature::Friends}; }
};

} // namespace to_lobby

namespace to_player {

struct FriendsSeen
{
    static constexpr int messageNumber = 13;
    /// In answer to ListFriends: all who are online. Otherwise only those who have changed.
    bool isWhole = false;
    std::vector<FriendCard> online;
    std::vector<PublicKey> gone;
    static auto fields(auto &self) { return std::tie(self.isWhole, self.online, self.gone); }
    static Features needs() { return {Feature::Friends}; }
};

struct ChallengedBy
{
    static constexpr int messageNumber = 14;
    FriendCard challenger;
    static auto fields(auto &self) { return std::tie(self.challenger); }
    static Features needs() { return {Feature::Friends}; }
};

/// The challenge that the receiver made, or was sent, is over.
struct ChallengeOff
{
    static constexpr int messageNumber = 15;
    PublicKey other;
    bool wasYours = false;
    NoMatch reason = NoMatch::Declined;
    static auto fields(auto &self) { return std::tie(self.other, self.wasYours, self.reason); }
    static Features needs() { return {Feature::Friends}; }
};

/// To both. Whoever challenged first will host.
struct DuelAgreed
{
    static constexpr int messageNumber = 16;
    PublicKey rival;
    static auto fields(auto &self) { return std::tie(self.rival); }
    static Features needs() { return {Feature::Friends}; }
};

/// Oldest first. Each comes again at the next sign-in, until it is collected.
struct Mail
{
    static constexpr int messageNumber = 17;
    std::vector<PrivateMessage> messages;
    static auto fields(auto &self) { return std::tie(self.messages); }
    bool isValid() const;
    static Features needs() { return {Feature::Friends}; }
};

/// The answer to PostMessage and PostFeedback. It does not tell whether the recipient is online.
struct Posted
{
    static constexpr int messageNumber = 18;
    PostId id;
    Posting outcome = Posting::Stored;
    static auto fields(auto &self) { return std::tie(self.id, self.outcome); }
    static Features needs() { return {Feature::Friends}; }
};

} // namespace to_player

} // namespace sudoduel
