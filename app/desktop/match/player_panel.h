#pragma once

#include "app/desktop/controllers/player_controller.h"
#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

class AbilityCard;
class DuelBoard;
class EffectStrip;
class KeyMap;
class PlayerHeader;
class Text;

/// One side's half of the screen: header, board, running effects and abilities.
class PlayerPanel : public QWidget
{
    Q_OBJECT

public:
    PlayerPanel(Clock &clock, SeatIndex seat, QWidget *parent);

    /// Makes this the panel of the person at the keyboard.
    void attach(PlayerController &player, const KeyMap &keys);
    void setView(const SeatView &view);
    /// Ignores what does not concern this seat's board.
    void animate(const Event &event);

    DuelBoard &board() const { return *m_board; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateNotice();
    void updateShortcuts();

    Clock &m_clock;
    SeatIndex m_seat;
    PlayerHeader *m_header;
    DuelBoard *m_board;
    EffectStrip *m_effects;
    std::array<AbilityCard *, allTiers.size()> m_cards{};
    std::array<Text *, allTiers.size()> m_shortcuts{};
    /// Set once it is attached.
    const KeyMap *m_keys = nullptr;
    bool m_aimingLock = false;
    QString m_refusal;
    std::unique_ptr<Timer> m_refusalTimer;
};

} // namespace sudoduel
