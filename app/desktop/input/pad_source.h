#pragma once

#include "app/desktop/input/pad_button.h"

#include <memory>

namespace sudoduel {

/// Every game controller that is plugged in, taken together.
class PadSource
{
public:
    struct State
    {
        int connected = 0;
        PadButtons held;
    };

    virtual ~PadSource() = default;

    /// Also finds those that have come or gone.
    virtual State poll() = 0;
};

/// Null if the game was built without SDL, or SDL cannot start.
std::unique_ptr<PadSource> openPadSource();

} // namespace sudoduel
