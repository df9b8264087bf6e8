#pragma once

#include "net/lobby/server/challenge_desk.h"
#include "net/lobby/server/feedback_box.h"
#include "net/lobby/server/mailboxes.h"
#include "net/lobby/server/presence_board.h"

namespace sudoduel {

template <typename Part, typename Message>
concept HandlerOf =
    requires(Part &part, Player &player, const Message &message) { part.handle(player, message); };

/// The parts of a lobby that deal with net/wire/friend_messages.h.
struct FriendServices
{
    FriendServices(Clock &clock, Store &store, Introducer &introducer)
        : presence(clock)
        , challenges(clock, presence, introducer)
        , mailboxes(clock, store, presence)
        , feedback(clock, store)
    {}

    template <typename Message>
        requires HandlerOf<PresenceBoard, Message> || HandlerOf<ChallengeDesk, Message>
                 || HandlerOf<Mailboxes, Message> || HandlerOf<FeedbackBox, Message>
    void handle(Player &player, const Message &message)
    {
        if constexpr (HandlerOf<PresenceBoard, Message>)
            presence.handle(player, message);
        else if constexpr (HandlerOf<ChallengeDesk, Message>)
            challenges.handle(player, message);
        else if constexpr (HandlerOf<Mailboxes, Message>)
            mailboxes.handle(player, message);
        else
            feedback.handle(player, message);
    }

    /// Must be called before a player who has signed in is destroyed.
    void forget(const Player &player)
    {
        challenges.forget(player);
        mailboxes.forget(player);
        presence.forget(player);
    }

    PresenceBoard presence;
    ChallengeDesk challenges;
    Mailboxes mailboxes;
    FeedbackBox feedback;
};

} // namespace sudoduel
