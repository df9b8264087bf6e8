#pragma once

#include "app/desktop/kit/screens/popup.h"
#include "net/time/clock.h"
#include "net/wire/presence.h"

namespace sudoduel {

/// News from other people, over whatever the player is doing. Enter gives the first answer, and Esc the
/// dismissal. Either closes it.
class CallCard : public Popup
{
    Q_OBJECT

public:
    struct Content
    {
        /// Side by side, above the title.
        std::vector<Badge> badges;
        QString title;
        QString line;
        QStringList answers;
        /// Without one, Esc does nothing.
        QString dismissal;
    };

    CallCard(QWidget &under, const Content &content);

    /// Takes no answer for a moment, so that a press that was meant for the screen below gives none.
    void holdOff(Clock &clock);
    /// Takes the card away, and emits nothing.
    void takeAway() { dismiss(); }

signals:
    void answered(int index);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    bool m_isDismissible;
    std::unique_ptr<Timer> m_holdTimer;
};

} // namespace sudoduel
