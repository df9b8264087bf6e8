#include "net/wire/identity.h"

#include "net/wire/crypto.h"
#include "net/wire/sodium.h"

namespace sudoduel {

Identity::Identity()
    : Identity(randomBytes<IdentitySeed>())
{}

Identity::Identity(const IdentitySeed &seed)
    : m_seed(seed)
{
    prepareSodium();
    crypto_sign_seed_keypair(m_key.data.data(), m_secretKey.data(), seed.data.data());
}

Signature Identity::sign(const QByteArray &statement) const
{
    Signature signature;
    crypto_sign_detached(signature.data.data(), nullptr, unsignedData(statement), statement.size(),
                         m_secretKey.data());
    return signature;
}

bool isSignedBy(const PublicKey &key, const QByteArray &statement, const Signature &signature)
{
    prepareSodium();
    return crypto_sign_verify_detached(signature.data.data(), unsignedData(statement), statement.size(),
                                       key.data.data())
           == 0;
}

} // namespace sudoduel
