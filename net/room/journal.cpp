#include "net/room/journal.h"

#include "core/match/departure.h"
#include "net/room/predicted_match.h"
#include "net/wire/handover_messages.h"
#include "net/wire/limits.h"

namespace sudoduel {
namespace {

constexpr Millis longestAbsence = 2min;

} // namespace

std::optional<UnfinishedMatch> UnfinishedMatch::from(const std::vector<JournalEntry> &entries)
{
    const auto *opening = entries.empty() ? nullptr : std::get_if<entry::Opened>(&entries.front());
    if (!opening)
        return std::nullopt;
    // The same checks as when they happened.
    PredictedMatch match(opening->setup, opening->seat);
    Millis lastInTouch = Millis(opening->origin) - countdownTime;
    QCborArray commandsAsSent;
    std::optional<SeatIndex> heir;
    for (const JournalEntry &each : std::span(entries).subspan(1)) {
        const bool fits = std::visit(Overloaded{
                                         [](const entry::Opened &) { return false; },
                                         [&](const entry::Made &made) {
                                             match.predict(made.move.action, made.move.madeAt);
                                             return match.unconfirmedCount() <= limits::unconfirmedMoves;
                                         },
                                         [&](const entry::Stamped &stamped) {
                                             commandsAsSent.append(stamped.commandAsSent);
                                             return match.confirm(stamped.command).has_value();
                                         },
                                         [&](entry::InTouch touch) {
                                             lastInTouch = std::max(lastInTouch, Millis(touch.at));
                                             return true;
                                         },
                                         [&](entry::HostChanged change) {
                                             heir = change.seat;
                                             return contactAt(opening->contacts, change.seat)
                                                    && contactAt(opening->contacts, opening->seat);
                                         },
                                     },
                                     each);
        if (!fits)
            return std::nullopt;
    }
    UnfinishedMatch unfinished{*opening, match.replay(), match.unconfirmed(), lastInTouch, commandsAsSent};
    if (heir)
        unfinished.passTo(*heir);
    // A guest heard every command that it has. A host's went out if it was in touch just before.
    for (const Command &command : match.replay().commands) {
        if (const Millis at = Millis(opening->origin) + command.at;
            !unfinished.opening.hosts || at <= lastInTouch + limits::pingInterval)
            unfinished.lastInTouch = std::max(unfinished.lastInTouch, at);
    }
    return unfinished;
}

void UnfinishedMatch::passTo(SeatIndex heir)
{
    hostSeat = heir;
    opening.hosts = heir == opening.seat;
    opening.tokens = {tokenOf(*contactAt(opening.contacts, heir))};
    if (!opening.hosts)
        return;
    // The seats at the first host's computer get tokens that nobody holds.
    opening.tokens.resize(opening.setup.seats.size());
    std::ranges::generate(opening.tokens, randomBytes<SeatToken>);
    for (const GuestContact &contact : opening.contacts)
        opening.tokens[contact.seat] = tokenOf(contact);
}

bool UnfinishedMatch::isOffline() const
{
    const Directions &way = opening.directions;
    return way.port == 0 && !way.host && !way.lobby
           && std::ranges::all_of(opening.room.members,
                                  [](const Member &member) { return member.route == Route::Local; });
}

UnfinishedMatch UnfinishedMatch::seenFrom(SeatIndex seat) const
{
    UnfinishedMatch match = *this;
    match.opening.seat = seat;
    match.unconfirmed.clear();
    return match;
}

Millis UnfinishedMatch::originOn(const Clock &clock) const
{
    // The time of day may have been set back, but a match's never is.
    const Millis latest = replay.commands.empty() ? -countdownTime : replay.commands.back().at;
    return clock.now() - (isOffline() ? latest : std::max(clock.wallTime() - Millis(opening.origin), latest));
}

Millis UnfinishedMatch::lastHeardOn(const Clock &clock) const
{
    return clock.now() - (isOffline() ? 0ms : std::max(clock.wallTime() - lastInTouch, 0ms));
}

bool UnfinishedMatch::isWorthRejoining(const Clock &clock) const
{
    return isOffline() || std::chrono::abs(clock.wallTime() - lastInTouch) < longestAbsence;
}

Replay UnfinishedMatch::conceded() const
{
    const Millis latest = replay.commands.empty() ? 0ms : replay.commands.back().at;
    const Millis lastHeard =
        isOffline() ? latest : std::min(lastInTouch - Millis(opening.origin), longestTimeLimit);
    return withDeparture(replay, opening.seat, lastHeard, lastHeard + limits::goneAfter);
}

} // namespace sudoduel
