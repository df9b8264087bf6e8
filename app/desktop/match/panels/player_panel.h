#pragma once

#include "app/desktop/kit/input/control.h"
#include "app/desktop/match/controllers/player_controller.h"
#include "app/desktop/match/panels/match_pane.h"
#include "net/time/clock.h"

namespace sudoduel {

class AbilityCard;
class DuelBoard;
class EffectStrip;
class KeyMap;
class PlayerHeader;
class Text;

/// One player's half of the screen: header, board, running effects and abilities. The board is the one that
/// they work on, which may be a teammate's or everyone's.
class PlayerPanel : public MatchPane
{
    Q_OBJECT

public:
    PlayerPanel(Clock &clock, Mode mode, SeatIndex seat, QWidget *parent);

    /// Makes this the panel of a person at the keyboard.
    void attach(PlayerController &player, const KeyMap &keys, Hands hands);
    /// Makes it an onlooker's again, if it is not.
    void detach(const PlayerController &player);
    SeatIndex seat() const { return m_seat; }
    /// Takes effect with the next view.
    void setSeat(SeatIndex seat) { m_seat = seat; }

    void setView(const SeatView &view) override;
    void animate(const Event &event) override;
    std::optional<SeatPlace> placeOf(SeatIndex seat) const override;

    DuelBoard &board() const { return *m_board; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showBoard(const SeatView &view);
    void updateNotice();
    void updateShortcuts();

    Clock &m_clock;
    Mode m_mode;
    SeatIndex m_seat;
    std::optional<SeatIndex> m_helped;
    PlayerHeader *m_header;
    DuelBoard *m_board;
    EffectStrip *m_effects;
    std::array<AbilityCard *, allTiers.size()> m_cards{};
    std::array<Text *, allTiers.size()> m_shortcuts{};
    /// Set once it is attached.
    const KeyMap *m_keys = nullptr;
    Hands m_hands = Hands::Only;
    bool m_aimingLock = false;
    QString m_refusal;
    /// Why the board is hidden, while a freeze hides it.
    QString m_frost;
    std::unique_ptr<Timer> m_refusalTimer;
};

} // namespace sudoduel
