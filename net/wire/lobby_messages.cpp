#include "net/wire/lobby_messages.h"

#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"
#include "net/wire/text.h"
#include "net/wire/tournament_layouts.h"

namespace sudoduel {

template <>
inline constexpr std::optional<Approach> wire::lastOf<Approach> = Approach::Relay;
template <>
inline constexpr std::optional<Settlement> wire::lastOf<Settlement> = Settlement::Unrated;
template <>
inline constexpr std::optional<PastMatch::Score> wire::lastOf<PastMatch::Score> = PastMatch::Score::Won;
template <>
inline constexpr std::optional<NoMatch> wire::lastOf<NoMatch> = NoMatch::TooOften;
template <>
inline constexpr std::optional<Posting> wire::lastOf<Posting> = Posting::StorageFailed;

QByteArray lobbyProof(const Nonce &playersNonce, const Digest &certificate)
{
    return "SudoDuel lobby" + playersNonce.toByteArray() + certificate.toByteArray();
}

QByteArray playerProof(const Nonce &lobbysNonce, const PublicKey &lobby, const Digest &certificate)
{
    return "SudoDuel sign-in" + lobbysNonce.toByteArray() + lobby.toByteArray() + certificate.toByteArray();
}

bool looksLikeRoomCode(const QString &text)
{
    return text.size() == limits::roomCodeLength && std::ranges::all_of(text.toUpper(), [](QChar letter) {
               return letter >= u'A' && letter <= u'Z';
           });
}

bool to_lobby::SignIn::isValid() const
{
    return isAcceptableLine(name, limits::nameLength);
}

QByteArray encode(const ToLobby &message)
{
    return wire::write(message).toCbor();
}

QByteArray encode(const ToPlayer &message)
{
    return wire::write(message).toCbor();
}

Decoded<ToLobby> decodeToLobby(const QByteArray &payload)
{
    return wire::decodeMessage<ToLobby>(payload);
}

Decoded<ToPlayer> decodeToPlayer(const QByteArray &payload)
{
    return wire::decodeMessage<ToPlayer>(payload);
}

} // namespace sudoduel
