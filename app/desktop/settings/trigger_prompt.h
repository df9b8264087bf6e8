#pragma once

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

/// Waits for the key or button that a slot is to have.
class TriggerPrompt : public Popup
{
    Q_OBJECT

public:
    TriggerPrompt(QWidget &under, const KeyMap &keys, Slot slot);

    bool handlePad(const PadEvent &event) override;

signals:
    /// One that the slot accepts; an empty one to clear it.
    void chosen(const sudoduel::Trigger &trigger);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    /// Tab is a key like any other here.
    bool focusNextPrevChild(bool) override { return false; }

private:
    void choose(const Trigger &trigger);

    const KeyMap &m_keys;
    Slot m_slot;
};

} // namespace sudoduel
