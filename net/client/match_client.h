#pragma once

#include "net/client/cursors.h"
#include "net/client/host_link.h"
#include "net/room/predicted_match.h"

#include <QCborArray>

#include <map>

namespace sudoduel {

class Spectator;
struct UnfinishedMatch;

/// Where a match stands that can outlive its host.
enum class HostState : std::uint8_t { Present, Missing, BeingReplaced };

struct LinkHealth
{
    Route route = Route::Local;
    Millis roundTrip{};
    /// While someone is silent: when, on the clock, they will be counted as gone.
    std::optional<Millis> givesUpAt;
    /// Always Present in a match that would end with its host.
    HostState host = HostState::Present;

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
    MatchClient(Clock &clock, LinkPtr link, const Profile &profile, Entrance entrance = Entrance::Play,
                std::optional<Placing> placing = {});
    /// Back in that match, and cut off until offer() is called.
    MatchClient(Clock &clock, const UnfinishedMatch &match);

    void setLoadout(Loadout loadout);
    /// For the matches to come. A host of the first release has no use for it, and is not told.
    void setPace(Pace pace);
    /// May be called before the room is joined.
    void setReady(bool ready);
    void chooseSide(TeamIndex team) { send(to_host::ChooseSide{team}); }
    void say(const QString &text, Audience audience = Audience::Room);
    void sayPhrase(Phrase phrase) { send(to_host::SayPhrase{phrase}); }
    /// Shows the cursor to those who work on the same grid.
    void pointAt(Cell cell);
    void act(const Action &action);
    void attest(const Attestation &attestation) { send(to_host::Attest{attestation}); }

    /// Does not deal every puzzle again to check it: for a member of this program's own host.
    void trustDraws() { m_checksDraws = false; }
    /// Whether a link that breaks during a match is worth waiting out, because offer() may follow.
    void setCanRejoin(bool possible) { m_canRejoin = possible; }
    /// Rejoins over this open link if it is cut off, and otherwise drops it.
    void offer(LinkPtr link);
    /// Asked when the host has been silent for too long: whether it is this side that forfeits.
    void setBlameCheck(std::function<bool()> isToBlame) { m_isToBlame = std::move(isToBlame); }
    /// Ends the match as one that this seat left, having last heard the others at that time on the clock.
    void concede(Millis lastHeard);
    /// In a match, and not hearing the host.
    bool isCutOff() const { return m_playing && (m_loss || m_link.silence().givesUpAt()); }
    /// Whether the host is waiting for that member.
    bool isAway(MemberId member) const { return m_absent.contains(member); }
    const SeatToken &token() const { return m_token; }

    /// Whether hostLost() will be answered, by changeHost() or giveUpOnHosts().
    void setCanChangeHost(bool possible) { m_canChangeHost = possible; }
    /// In answer to revealing().
    void standBy(std::uint16_t port) { send(to_host::OfferContact{port}); }
    /// Cut off from that seat's program until offer() is called, which proves this seat with the token.
    void changeHost(SeatIndex seat, const SeatToken &token);
    /// Ends the match as it would have ended with the host.
    void giveUpOnHosts();
    /// From hostLost() until changeHost(), and so for good if nobody takes over.
    bool isWithoutHost() const { return m_loss.has_value(); }
    /// These two are of the running match, or the last one. It can outlive its host if it has contacts.
    SeatIndex hostSeat() const { return m_hostSeat; }
    const std::vector<GuestContact> &contacts() const { return m_contacts; }

    /// Null unless the room was full and let this client watch.
    Spectator *spectator() const { return m_spectator; }

    bool isInRoom() const { return !m_link.isClosed() && !m_room.members.empty(); }
    const Room &room() const { return m_room; }
    /// Only once the room has been joined.
    const Member &self() const { return m_room.members[*m_room.seatOf(m_id)]; }
    const LinkHealth &health() const { return m_health; }
    Clock &clock() const { return m_clock; }

    bool isPlaying() const { return m_playing; }
    /// The running match, or the last one; null before the first.
    const PredictedMatch *match() const { return m_match ? &*m_match : nullptr; }
    /// The list as the host sent it, for signing. wire::asSent() fills in what this side has added.
    QCborValue listAsSent() const { return QCborArray{m_setupAsSent, m_commandsAsSent}; }
    /// Negative during the countdown.
    Millis matchTime() const { return m_clock.now() - m_origin; }
    /// There must be a match.
    SeatView view() const { return m_cursors.addedTo(m_match->viewAt(matchTime())); }
    /// What went wrong with a link during the last match, if anything did.
    std::optional<Closure> interruption() const { return m_interruption; }

signals:
    void roomChanged();
    void said(const sudoduel::Member &speaker, const QString &text, sudoduel::Audience audience);
    void phraseSaid(const sudoduel::Member &speaker, sudoduel::Phrase phrase);
    void departed(const sudoduel::Member &member, sudoduel::Fault fault);
    /// A message was not sent, because the host would not know it.
    void tooOld(const QString &explanation);
    void healthChanged();
    void beganWatching();
    /// The draw has begun, and this member is about to reveal its secret.
    void revealing();
    void matchStarted();
    /// One of this seat's moves is about to be sent, for the first time.
    void moving(const sudoduel::to_host::Move &move);
    void confirmed(const sudoduel::Command &command, const QCborValue &asSent);
    void rejoined();
    /// `lastHeard` is in match time. `wasAway` if the silence is more likely this side's fault.
    void hostLost(sudoduel::Millis lastHeard, bool wasAway);
    void hostChanged();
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
    /// How the match ends if nobody takes over from its host.
    struct Loss
    {
        Closure closure;
        bool forfeits = false;
        Millis lastHeard{};
    };

    void wire();
    void receive(const ToMember &message);
    void handle(const to_member::RoomUpdate &update);
    void handle(const to_member::Said &message);
    void handle(to_member::PhraseSaid message);
    void handle(const to_member::Departed &message);
    void handle(const to_member::RevealCall &call);
    void handle(const to_member::GuestContacts &message) { m_dealtContacts = message.contacts; }
    void handle(const to_member::Start &start);
    void handle(const to_member::Stamped &stamped);
    void handle(const to_member::Ping &ping);
    void handle(const to_member::Silence &silence);
    void handle(const to_member::Closing &closing);
    void handle(to_member::Finished);
    void handle(const to_member::Attest &attest);
    void handle(to_member::Rejoined answer);
    void handle(const to_member::Backlog &backlog);
    void handle(to_member::Pointed pointed);
    void handle(const to_member::Showing &) { fail({Fault::Malformed}); }

    void send(const ToHost &message);
    /// Nothing if the command is impossible, or takes this seat away; either ends the link.
    std::optional<Events> confirm(const Command &command, const QCborValue &asSent);
    void awaitEnd();
    void losePatience();
    bool isOver() const;
    bool agreesWith(StateHash hash);
    void updateHealth();
    void finishMatch();
    void fail(Closure closure);
    bool mayOutliveHost() const;
    void loseHost(const Loss &loss);
    void leave(Closure closure, bool forfeits, Millis lastHeard);

    Clock &m_clock;
    HostLink m_link;
    bool m_canRejoin = false;
    std::function<bool()> m_isToBlame;
    /// Bounds the waits for the room, and for the host to end a match that is over.
    std::unique_ptr<Timer> m_patience;
    Millis m_endAwaitedUntil{};
    LinkHealth m_health;
    /// When each member whom the host cannot hear will be given up on.
    std::map<MemberId, Millis> m_absent;
    Spectator *m_spectator = nullptr;

    Room m_room;
    MemberId m_id{};
    bool m_readyOnArrival = false;
    std::optional<DrawSecret> m_secret;
    std::vector<Digest> m_commitments;
    bool m_checksDraws = true;

    std::optional<PredictedMatch> m_match;
    QCborValue m_setupAsSent;
    QCborArray m_commandsAsSent;
    Cursors m_cursors{m_clock, [this](Cell cell) { send(to_host::Point{cell}); }};
    SeatToken m_token;
    Millis m_origin{};
    bool m_playing = false;
    std::optional<Closure> m_interruption;

    bool m_canChangeHost = false;
    /// For the match that is about to start.
    std::vector<GuestContact> m_dealtContacts;
    std::vector<GuestContact> m_contacts;
    SeatIndex m_hostSeat = 0;
    std::optional<Loss> m_loss;
};

} // namespace sudoduel
