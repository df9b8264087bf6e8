#include "app/desktop/practice/game/workspace.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"

namespace sudoduel {

Button *sideButton(const QString &text)
{
    auto *button = new Button(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLayout *rowOf(const Workspace::Buttons &buttons)
{
    QBoxLayout *layout = row({});
    for (Button *button : {buttons.undo, buttons.redo, buttons.erase, buttons.check}) {
        button->setSizePolicy(QSizePolicy::Ignored, button->sizePolicy().verticalPolicy());
        layout->addWidget(button, button->sizeHint().width());
    }
    return layout;
}

} // namespace sudoduel
