#include "net/wire/crypto.h"

#include "net/wire/sodium.h"

namespace sudoduel {
namespace {

// Part of the protocol: both sides must derive the same key.
constexpr unsigned passwordPasses = 3;
constexpr std::size_t passwordMemory = std::size_t{16} * 1024 * 1024;

} // namespace

void fillRandomly(std::span<unsigned char> bytes)
{
    prepareSodium();
    randombytes_buf(bytes.data(), bytes.size());
}

Digest digestOf(const QByteArray &bytes)
{
    prepareSodium();
    Digest digest;
    crypto_generichash(digest.data.data(), digest.data.size(), unsignedData(bytes), bytes.size(), nullptr, 0);
    return digest;
}

LinkKey keyFromPassword(const QString &password, const Salt &salt)
{
    if (password.isEmpty())
        return {digestOf("SudoDuel open link").data};
    prepareSodium();
    // Keyboards differ in whether they compose accents.
    const QByteArray text = password.normalized(QString::NormalizationForm_C).toUtf8();
    LinkKey key;
    if (crypto_pwhash(key.data.data(), key.data.size(), text.constData(), text.size(), salt.data.data(),
                      passwordPasses, passwordMemory, crypto_pwhash_ALG_ARGON2ID13)
        != 0)
        qFatal("Out of memory while hashing a password");
    return key;
}

LinkKey combinedKey(const LinkKey &one, const LinkKey &other)
{
    return {digestOf(one.toByteArray() + other.toByteArray()).data};
}

} // namespace sudoduel
