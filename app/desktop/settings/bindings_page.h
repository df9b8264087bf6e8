#pragma once

#include "app/desktop/kit/input/key_map.h"

#include <QWidget>

namespace sudoduel {

class Button;

/// A table of some controls with their keys and buttons, each of which can be changed.
class BindingsPage : public QWidget
{
    Q_OBJECT

public:
    /// The controls from `first` to `last`. Questions are asked over `screen`.
    BindingsPage(QWidget &screen, KeyMap &keys, Control first, Control last);

protected:
    /// Delete empties the slot that has the focus.
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void ask(Slot slot);
    void bind(Slot slot, const Trigger &trigger);
    void reset(Control control);
    void refresh();

    QWidget &m_screen;
    KeyMap &m_keys;
    std::vector<std::pair<Slot, Button *>> m_buttons;
};

} // namespace sudoduel
