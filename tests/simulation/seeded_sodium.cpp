#include "tests/simulation/seeded_sodium.h"

#include "core/puzzle/random.h"
#include "net/wire/sodium.h"

#include <span>

namespace sudoduel::test {
namespace {

Random &source()
{
    static Random random(0);
    return random;
}

} // namespace

void seedSodium(std::uint64_t seed)
{
    static randombytes_implementation seeded{
        .implementation_name = [] { return "seeded"; },
        .random = [] { return static_cast<std::uint32_t>(source().next()); },
        .buf =
            [](void *bytes, std::size_t size) {
                for (unsigned char &byte : std::span(static_cast<unsigned char *>(bytes), size))
                    byte = static_cast<unsigned char>(source().next());
            },
    };
    prepareSodium();
    randombytes_set_implementation(&seeded);
    source() = Random(seed);
}

} // namespace sudoduel::test
