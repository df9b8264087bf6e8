#pragma once

#include "app/desktop/kit/input/pad_button.h"

#include <memory>
#include <vector>

namespace sudoduel {

/// Every game controller that is plugged in.
class PadSource
{
public:
    struct State
    {
        /// The same for as long as the controller stays plugged in, and never used again.
        int id = 0;
        PadButtons held;
    };

    virtual ~PadSource() = default;

    /// In the order in which they were plugged in. Also finds those that have come or gone.
    virtual std::vector<State> poll() = 0;
};

/// Null if the game was built without SDL, or SDL cannot start.
std::unique_ptr<PadSource> openPadSource();

} // namespace sudoduel
