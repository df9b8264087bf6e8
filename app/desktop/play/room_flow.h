#pragma once

#include "app/desktop/match/controllers/game_controller.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/room_people.h"
#include "app/desktop/play/room_screen.h"
#include "app/desktop/play/setup/room_wording.h"
#include "app/desktop/replays/replay_flow.h"
#include "net/wire/presence.h"

#include <QPointer>
#include <QStringListModel>

namespace sudoduel {

struct Context;
class MatchHost;
class Peer;

/// The screens of one visit to a room: room, match, result and review, round after round.
class RoomFlow : public QObject
{
    Q_OBJECT

public:
    RoomFlow(Context &context, Navigator &navigator, std::unique_ptr<Peer> peer);
    ~RoomFlow() override;

    /// For a host. Its name has the number, if one is given.
    static void addBot(Peer &peer, int level, std::optional<int> number);

    void startInRoom(const RoomScreen::Options &options);
    /// Goes straight to the match, and never shows the room.
    void startAtOnce();

    bool isPlaying() const;
    /// What others are told that the player is doing.
    Activity activity() const;
    /// matchEnded() follows once the host has answered, or has been given up on. A player whose match
    /// can go on without them does not resign for the others, and is free to go at once.
    void resign();
    /// Shown with the result of the first match; rematches are not rated.
    void setRatingNote(const QString &note);
    /// For a match that is one of a tournament. Its result shows `instead` where a rematch would be offered.
    void refuseRematches(const QString &instead) { m_insteadOfRematch = instead; }

signals:
    /// From a review: the position that was reached after `elapsed`.
    void practiceRequested(const sudoduel::Grid &clues, const sudoduel::Sheet &sheet,
                           sudoduel::Millis elapsed);
    void drillRequested(sudoduel::Topic topic);
    /// Comes before matchEnded(). `own` is the seat of the first player at this computer.
    void played(const sudoduel::MatchReport &report, sudoduel::SeatIndex own);
    /// Each time, just before it is presented.
    void showingMatch(sudoduel::MatchScreen &screen, const sudoduel::Setup &setup);
    void showingResult(sudoduel::ResultScreen &screen);
    void matchEnded();
    void ratingNoteChanged(const QString &note);
    /// The visit is over. `error` is empty if the player chose to leave.
    void ended(const QString &error);

private:
    bool mayLeaveOthersPlaying() const;
    void wireHostControls(const RoomScreen &screen, MatchHost &host);
    void showRoom();
    void showAbilities();
    void showMatch();
    /// Whether the room is of two people at two computers.
    bool hasPhrases() const;
    void wirePhrases(MatchScreen &screen);
    void offerPhrases(MatchScreen &screen);
    void watch();
    void showResult();
    void finishMatch(const MatchReport &report);
    /// For a player who has finished a race, and leaves before the others have: it is saved as it stands.
    void keepFinishedRace();
    /// So that the next match is dealt by what this one has shown.
    void refreshPaces(const Replay &replay);
    void updateRematch(ResultScreen &screen) const;
    /// Empty unless another person is waiting for this player to accept.
    QString rematchOffer() const;
    void addChatLine(const QString &line);
    void handleClosure(Closure closure);
    void leave(const QString &error = {});

    Context &m_context;
    Navigator &m_navigator;
    ReplayFlow m_replays{m_context, m_navigator};
    std::unique_ptr<Peer> m_peer;
    GameController m_game;
    QStringListModel m_chat;
    RoomPeople m_people;
    /// Absent if the room is never shown.
    std::optional<RoomScreen::Options> m_roomOptions;
    /// Present from the end of a match until the room or another match is shown.
    std::optional<MatchReport> m_report;
    QPointer<ResultScreen> m_result;
    /// For the room as it was when the latest match began.
    std::optional<RoomWording> m_wording;
    /// The second player at this computer has no profile, so their pace is learned for this visit only.
    std::vector<Pace> m_companionPaces;
    QString m_whyClassic;
    QString m_ratingNote;
    std::optional<QString> m_insteadOfRematch;
    /// A guest has got in, or the host has added a bot and is not waiting for one.
    bool m_hasHadCompany = false;
    int m_botsAdded = 0;
    int m_matchesShown = 0;
    std::unique_ptr<Timer> m_resultTimer;
};

} // namespace sudoduel
