#pragma once

#include "core/binary/generator.h"
#include "core/puzzle/random.h"

namespace sudoduel {

/// What the attempts at one puzzle share.
struct Generation
{
    BinaryRequest request;
    Random random;
    std::stop_token stop;
    /// Is told how far the present attempt has come, from 0 to 1.
    std::function<void(double)> report;
};

} // namespace sudoduel
