#pragma once

#include <QObject>

#include <memory>

namespace sudoduel {

class Screen;

/// Whatever shows screens, one at a time.
class Navigator
{
public:
    virtual ~Navigator() = default;

    /// Takes ownership. The screen before it is deleted later.
    virtual void present(Screen *screen) = 0;

    template <typename ScreenType, typename... Arguments>
    ScreenType *open(Arguments &&...arguments)
    {
        auto *screen = new ScreenType(std::forward<Arguments>(arguments)...);
        present(screen);
        return screen;
    }
};

/// For objects that are dropped while handling one of their own signals. They fall silent at once.
struct LaterDeleter
{
    void operator()(QObject *object) const
    {
        object->blockSignals(true);
        object->deleteLater();
    }
};

template <typename Object>
using LaterPtr = std::unique_ptr<Object, LaterDeleter>;

} // namespace sudoduel
