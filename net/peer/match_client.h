#pragma once

#include "net/link/link.h"
#include "net/peer/predicted_match.h"
#include "net/peer/silence_watch.h"
#include "net/wire/match_messages.h"

namespace sudoduel {

struct LinkHealth
{
    Route route = Route::Local;
    Millis roundTrip{};
    /// While someone is silent: when, on the clock, they will be counted as gone.
    std::optional<Millis> givesUpAt;

    bool operator==(const LinkHealth &) const = default;
};

/// One member of a room: mirrors the room, takes part in the draw, and plays its matches. It checks
/// what the host says, and always brings a match that has started to an end.
/// Destroy it with deleteLater() when handling one of its signals.
class MatchClient : public QObject
{
    Q_OBJECT

public:
    /// `link` may still be connecting. `profile` must be valid.
    MatchClient(Clock &clock, LinkPtr link, const Profile &profile);

    void setLoadout(Loadout loadout);
    /// May be called before the room is joined.
    void setReady(bool ready);
    void say(const QString &text);
    void act(const Action &action);
    void attest(const Attestation &attestation) { send(Attest{attestation}); }

    bool isInRoom() const { return m_link && !m_room.members.empty(); }
    const Room &room() const { return m_room; }
    /// Only once the room has been joined.
    const Member &self() const { return m_room.members[*m_room.seatOf(m_id)]; }
    const LinkHealth &health() const { return m_health; }
    Clock &clock() const { return m_clock; }

    bool isPlaying() const { return m_playing; }
    /// The running match, or the last one; null before the first.
    const PredictedMatch *match() const { return m_match ? &*m_match : nullptr; }
    /// Negative during the countdown.
    Millis matchTime() const { return m_clock.now() - m_origin; }
    /// There must be a match.
    SeatView view() const { return m_match->viewAt(matchTime()); }
    /// What went wrong with a link during the last match, if anything did.
    std::optional<Closure> interruption() const { return m_interruption; }

signals:
    void roomChanged();
    void said(const sudoduel::Member &speaker, const QString &text);
    void departed(const sudoduel::Member &member, sudoduel::Fault fault);
    void healthChanged();
    void matchStarted();
    /// The view has changed, with these things to show; there may be none.
    void matchChanged(const sudoduel::Events &events);
    /// Another seat has sent this; it has not been checked.
    void attested(const sudoduel::Attestation &attestation);
    /// No more moves will come, and the host is waiting for this side to agree.
    void matchClosing();
    /// The list is final. Comes before closed(), if the link ends a match.
    void matchFinished();
    void closed(sudoduel::Closure closure);

private:
    void receive(const QByteArray &payload);
    void handle(const to_member::RoomUpdate &update);
    void handle(const to_member::Said &message);
    void handle(const to_member::Departed &message);
    void handle(const to_member::RevealCall &call);
    void handle(const to_member::Start &start);
    void handle(const to_member::Stamped &stamped);
    void handle(const to_member::Ping &ping);
    void handle(const to_member::Presence &presence);
    void handle(const to_member::Closing &closing);
    void handle(to_member::Finished);
    void handle(const Attest &attest);

    void send(const ToHost &message);
    bool isOver() const;
    bool agreesWith(StateHash hash);
    void setSilent(bool silent);
    void addOwnVerdict(SeatIndex seat, const Action &verdict);
    void finishMatch();
    void fail(Closure closure);

    Clock &m_clock;
    LinkPtr m_link;
    SilenceWatch m_silence;
    /// Bounds the waits for the room, and for the host to end a match that is over.
    std::unique_ptr<Timer> m_patience;
    LinkHealth m_health;

    Room m_room;
    MemberId m_id{};
    bool m_readyOnArrival = false;
    std::optional<DrawSecret> m_secret;
    std::vector<Digest> m_commitments;

    std::optional<PredictedMatch> m_match;
    Millis m_origin{};
    bool m_playing = false;
    std::optional<Closure> m_interruption;
};

} // namespace sudoduel
