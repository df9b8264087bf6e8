#pragma once

#include "core/vocabulary.h"
#include "net/later_ptr.h"

namespace sudoduel {

class Screen;

/// Whatever shows screens, one at a time.
class Navigator
{
public:
    virtual ~Navigator() = default;

    /// Takes ownership. The screen before it is deleted later.
    virtual void present(Screen *screen) = 0;
    /// Says something over whichever screen is on show, without getting in its way.
    virtual void notify(const QString &message) = 0;

    template <typename ScreenType, typename... Arguments>
    ScreenType *open(Arguments &&...arguments)
    {
        auto *screen = new ScreenType(std::forward<Arguments>(arguments)...);
        present(screen);
        return screen;
    }
};

} // namespace sudoduel
