#pragma once

#include "net/wire/match_messages.h"

#include <map>

namespace sudoduel {

/// The host's side of one draw: collects each member's commitment, and then their secret.
class DrawRound
{
public:
    /// Nothing withdraws it.
    void commit(MemberId member, const std::optional<Digest> &commitment) { m_shares[member] = {commitment}; }
    /// Every member must have committed.
    to_member::RevealCall callForSecrets(const Room &room);
    bool isRevealing() const { return m_isRevealing; }

    /// False if it is not what they committed to.
    [[nodiscard]] bool reveal(MemberId member, const DrawSecret &secret);
    std::vector<MemberId> awaited(const Room &room) const;
    /// In seat order. Nobody may be awaited.
    std::vector<DrawSecret> secrets(const Room &room) const;

private:
    struct Share
    {
        std::optional<Digest> commitment;
        std::optional<DrawSecret> secret;
    };

    std::map<MemberId, Share> m_shares;
    bool m_isRevealing = false;
};

} // namespace sudoduel
