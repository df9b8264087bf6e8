#include "net/host/draw_round.h"

#include "net/room/draw.h"

namespace sudoduel {

to_member::RevealCall DrawRound::callForSecrets(const Room &room)
{
    m_isRevealing = true;
    to_member::RevealCall call;
    for (const Member &member : room.members)
        call.commitments.push_back(*m_shares.at(member.id).commitment);
    return call;
}

bool DrawRound::reveal(MemberId member, const DrawSecret &secret)
{
    Share &share = m_shares[member];
    if (commitmentTo(secret) != share.commitment)
        return false;
    share.secret = secret;
    return true;
}

std::vector<MemberId> DrawRound::awaited(const Room &room) const
{
    std::vector<MemberId> members;
    for (const Member &member : room.members) {
        if (!m_shares.at(member.id).secret)
            members.push_back(member.id);
    }
    return members;
}

std::vector<DrawSecret> DrawRound::secrets(const Room &room) const
{
    std::vector<DrawSecret> revealed;
    revealed.reserve(room.members.size());
    for (const Member &member : room.members)
        revealed.push_back(*m_shares.at(member.id).secret);
    return revealed;
}

} // namespace sudoduel
