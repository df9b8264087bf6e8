#pragma once

#include "net/nearby/datagrams.h"

#include <map>

namespace sudoduel {

/// Encrypts letters between one identity and others, so that only the holders of the two keys can read or
/// make them. It is libsodium's `crypto_box`, with the Ed25519 keys turned into X25519 ones.
class Sealer
{
public:
    struct Opened
    {
        PublicKey sender;
        Letter letter;
    };

    explicit Sealer(const Identity &identity);

    /// Empty if `receiver` is not a usable key.
    QByteArray seal(const Letter &letter, const PublicKey &receiver);
    std::optional<Opened> open(const QByteArray &datagram);

private:
    std::optional<LinkKey> keySharedWith(const PublicKey &other);

    PublicKey m_ownKey;
    std::array<unsigned char, 32> m_secret{};
    /// The last few, since making one costs far more than a letter does.
    std::map<PublicKey, LinkKey> m_shared;
};

} // namespace sudoduel
