#include "net/wire/credentials.h"

namespace sudoduel {

std::optional<Fault> Credentials::conflictWith(TlsKind kind) const
{
    if (kind == TlsKind::Certificate && service != Service::Lobby)
        return Fault::Malformed;
    if (kind == TlsKind::PasswordKey)
        return password.isEmpty() ? std::optional(Fault::PasswordNeeded) : std::nullopt;
    // Going on without the password would let anyone stand in for the side that has it.
    return password.isEmpty() ? std::nullopt : std::optional(Fault::NoPasswordThere);
}

LinkKey Credentials::keyFor(const Salt &salt) const
{
    const LinkKey key = keyFromPassword(password, salt);
    return admission ? combinedKey(key, admission->key) : key;
}

Gate Gate::withPassword(Service service, const QString &password)
{
    const auto salt = randomBytes<Salt>();
    return {service, password.isEmpty() ? TlsKind::OpenKey : TlsKind::PasswordKey, salt,
            keyFromPassword(password, salt), nullptr};
}

Gate Gate::narrowedTo(const Admission &admission) const
{
    Gate gate = *this;
    gate.key = combinedKey(key, admission.key);
    return gate;
}

} // namespace sudoduel
