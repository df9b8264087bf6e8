#include "net/wire/presence.h"

#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

bool Presence::isValid() const
{
    return isAcceptableLine(name, limits::nameLength);
}

} // namespace sudoduel
