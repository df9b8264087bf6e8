// Every test program is linked with this. CTest gives each a seed of its own, so that no run depends on luck
// and no two programs that run side by side share a key.

#include "tests/seeding/seeded_sodium.h"

#include <QtGlobal>

namespace {

void seedFromEnvironment()
{
    if (qEnvironmentVariableIsSet("SUDODUEL_TEST_SEED"))
        sudoduel::test::seedSodium(qEnvironmentVariableIntValue("SUDODUEL_TEST_SEED"));
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(seedFromEnvironment)
