#include "net/nearby/sealer.h"

#include "net/wire/sodium.h"

namespace sudoduel {
namespace {

using SealNonce = Bytes<struct SealNonceTag, crypto_box_NONCEBYTES>;

constexpr std::size_t sharedKeysKept = 16;
constexpr qsizetype senderBytes = sizeof(PublicKey::data);
constexpr qsizetype sealNonceBytes = crypto_box_NONCEBYTES;
constexpr qsizetype sealBytes = crypto_box_MACBYTES;

unsigned char *writableData(QByteArray &bytes)
{
    return reinterpret_cast<unsigned char *>(bytes.data());
}

} // namespace

Sealer::Sealer(const Identity &identity)
    : m_ownKey(identity.key())
{
    prepareSodium();
    const QByteArray signingKey = identity.seed().toByteArray() + m_ownKey.toByteArray();
    crypto_sign_ed25519_sk_to_curve25519(m_secret.data(), unsignedData(signingKey));
}

QByteArray Sealer::seal(const Letter &letter, const PublicKey &receiver)
{
    const std::optional<LinkKey> key = keySharedWith(receiver);
    if (!key)
        return {};
    const auto nonce = randomBytes<SealNonce>();
    const QByteArray plain = letter.toBytes();
    QByteArray box(plain.size() + sealBytes, '\0');
    crypto_box_easy_afternm(writableData(box), unsignedData(plain), plain.size(), nonce.data.data(),
                            key->data.data());
    return letterMark.toByteArray() + m_ownKey.toByteArray() + nonce.toByteArray() + box;
}

std::optional<Sealer::Opened> Sealer::open(const QByteArray &datagram)
{
    const qsizetype nonceAt = letterMark.size() + senderBytes;
    if (!datagram.startsWith(letterMark) || datagram.size() <= nonceAt + sealNonceBytes + sealBytes)
        return std::nullopt;
    const PublicKey sender = *PublicKey::from(datagram.sliced(letterMark.size(), senderBytes));
    const QByteArray nonce = datagram.sliced(nonceAt, sealNonceBytes);
    const QByteArray box = datagram.sliced(nonceAt + sealNonceBytes);
    QByteArray plain(box.size() - sealBytes, '\0');
    const std::optional<LinkKey> key = keySharedWith(sender);
    if (!key
        || crypto_box_open_easy_afternm(writableData(plain), unsignedData(box), box.size(),
                                        unsignedData(nonce), key->data.data())
               != 0)
        return std::nullopt;
    const std::optional<Letter> letter = Letter::fromBytes(plain);
    return letter ? std::optional(Opened{sender, *letter}) : std::nullopt;
}

std::optional<LinkKey> Sealer::keySharedWith(const PublicKey &other)
{
    if (const auto known = m_shared.find(other); known != m_shared.end())
        return known->second;
    std::array<unsigned char, crypto_box_PUBLICKEYBYTES> theirs{};
    LinkKey key;
    if (crypto_sign_ed25519_pk_to_curve25519(theirs.data(), other.data.data()) != 0
        || crypto_box_beforenm(key.data.data(), theirs.data(), m_secret.data()) != 0)
        return std::nullopt;
    if (m_shared.size() == sharedKeysKept)
        m_shared.clear();
    return m_shared[other] = key;
}

} // namespace sudoduel
