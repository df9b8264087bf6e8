#pragma once

#include "net/wire/bytes.h"

#include <QString>

#include <span>

// The project's use of libsodium for randomness, hashes and keys.

namespace sudoduel {

using Digest = Bytes<struct DigestTag, 32>;
using LinkKey = Bytes<struct LinkKeyTag, 32>;
using Salt = Bytes<struct SaltTag, 16>;

void fillRandomly(std::span<unsigned char> bytes);

template <typename FixedBytes>
FixedBytes randomBytes()
{
    FixedBytes bytes;
    fillRandomly(bytes.data);
    return bytes;
}

/// BLAKE2b-256.
Digest digestOf(const QByteArray &bytes);

/// Argon2id, which takes tens of milliseconds. An empty password gives a public constant at once.
LinkKey keyFromPassword(const QString &password, const Salt &salt);
/// A key that only someone who has both can know.
LinkKey combinedKey(const LinkKey &one, const LinkKey &other);

} // namespace sudoduel
