#pragma once

#include "net/wire/bytes.h"

namespace sudoduel {

using PublicKey = Bytes<struct PublicKeyTag, 32>;
using Signature = Bytes<struct SignatureTag, 64>;
using IdentitySeed = Bytes<struct IdentitySeedTag, 32>;

/// An Ed25519 key pair: all that a player or a lobby is.
class Identity
{
public:
    /// A new one.
    Identity();
    explicit Identity(const IdentitySeed &seed);

    const PublicKey &key() const { return m_key; }
    /// The secret from which the rest follows.
    const IdentitySeed &seed() const { return m_seed; }
    Signature sign(const QByteArray &statement) const;

private:
    IdentitySeed m_seed;
    PublicKey m_key;
    std::array<unsigned char, 64> m_secretKey{};
};

bool isSignedBy(const PublicKey &key, const QByteArray &statement, const Signature &signature);

} // namespace sudoduel
