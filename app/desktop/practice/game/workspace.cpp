#include "app/desktop/practice/game/workspace.h"

#include "app/desktop/kit/widgets/button.h"

namespace sudoduel {

Button *sideButton(const QString &text)
{
    auto *button = new Button(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace sudoduel
