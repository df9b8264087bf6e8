#pragma once

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

/// The rules in pictures, and the keys as they are bound.
class HowToPlayScreen : public Screen
{
    Q_OBJECT

public:
    explicit HowToPlayScreen(const KeyMap &keys);

signals:
    void tutorialRequested();

private:
    static QLayout *rules();
    static QWidget *modes();
    static QWidget *keyTable(const KeyMap &keys);
};

} // namespace sudoduel
