#pragma once

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

class Text;

/// Waits for the key or button that a slot is to have, and says why if one cannot be it.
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
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    /// Tab is a key like any other here.
    bool focusNextPrevChild(bool) override { return false; }

private:
    void choose(const Trigger &trigger);
    void refuse(const QString &reason);

    const KeyMap &m_keys;
    Slot m_slot;
    Text *m_refusal;
    /// Whether the last key was a modifier, which may yet be joined by another.
    bool m_awaitsKey = false;
};

} // namespace sudoduel
