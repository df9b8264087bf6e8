#pragma once

#include "app/desktop/match/controllers/player_controller.h"
#include "app/desktop/match/split_screen.h"
#include "net/client/match_client.h"

class QAbstractItemModel;

namespace sudoduel {

class ChatBox;
class KeyMap;
class MatchClock;
class MatchFeed;
class PlayerControls;
class SpeechBubble;
class Text;
struct Context;

/// A running match, for the one or two who play it at this computer.
class MatchScreen : public SplitScreen
{
    Q_OBJECT

public:
    struct Options
    {
        SeatIndex self = 0;
        /// The rival is here too. They race with keys of their own, or take turns at the same ones.
        bool hasCompanion = false;
        /// Null if there is nobody to talk to.
        QAbstractItemModel *chat = nullptr;
        /// The menu offers to leave the others playing, rather than to resign.
        bool mayLeave = false;
        /// The one rival is a person at another computer.
        bool hasPhrases = false;
    };

    MatchScreen(Context &context, const Setup &setup, const Options &options);

    PlayerController &player() const;
    /// A few words under the clock, such as the score of a series.
    void setTerms(const QString &terms);
    /// Shows a set phrase for a moment, on the speaker's half. `spoken` is for a screen reader.
    void showPhrase(bool isOwn, const QString &text, const QString &spoken);
    bool handlePad(const PadEvent &event) override;

public slots:
    void setView(const sudoduel::SeatView &view);
    void animate(const sudoduel::Events &events);
    void setHealth(const sudoduel::LinkHealth &health);
    /// Says across the player's board how the match ended; the view must have its outcome.
    void announceOutcome();

signals:
    void acted(const sudoduel::Action &action);
    void companionActed(const sudoduel::Action &action);
    void said(const QString &text);
    void phrasesRequested();
    void leaveRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    /// Tab is a key of the game.
    bool focusNextPrevChild(bool) override { return false; }

private:
    void wirePanes(const KeyMap &keys);
    void addChat(const KeyMap &keys, Mode mode);
    /// With the board that the player plays or, once they are out of it, watches.
    void showRace(const SeatView &view);
    bool isOutOfRace() const;
    QLayout *menuRow();
    void addPhrases();
    void showMenu();
    void confirmSolving();
    void showBanner(const QString &text);

    Context &m_context;
    Options m_options;
    /// The companion's come second, if they have their own.
    std::vector<PlayerControls *> m_controls;
    MatchClock *m_time;
    Text *m_terms;
    MatchFeed *m_feed;
    Text *m_health;
    ChatBox *m_chat = nullptr;
    /// The player's own, then the rival's; null without phrases.
    std::array<SpeechBubble *, 2> m_bubbles{};
};

} // namespace sudoduel
