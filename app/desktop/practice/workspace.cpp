#include "app/desktop/practice/workspace.h"

#include "app/desktop/binary/binary_workspace.h"
#include "app/desktop/practice/sudoku_workspace.h"
#include "app/desktop/widgets/button.h"

namespace sudoduel {

std::unique_ptr<Workspace> Workspace::make(PracticeController &controller, const KeyMap &keys)
{
    using Made = std::unique_ptr<Workspace>;
    return controller.game().puzzle().visit(Overloaded{
        [&](const Grid &clues) -> Made { return std::make_unique<SudokuWorkspace>(controller, clues); },
        [&](const BinaryPuzzle &puzzle) -> Made {
            return std::make_unique<BinaryWorkspace>(controller, puzzle, keys);
        },
    });
}

Button *sideButton(const QString &text)
{
    auto *button = new Button(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace sudoduel
