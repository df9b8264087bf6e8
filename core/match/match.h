#pragma once

#include "core/match/seat_view.h"
#include "core/match/state_hash.h"

namespace sudoduel {

/// A setup and the commands applied to it so far. A value: it has no clock, and copies are cheap.
class Match
{
public:
    /// `setup` must have passed findError().
    explicit Match(const Setup &setup);
    /// For trying out figures that have no id yet. `ruleset` must outlive the match and its views.
    Match(const Setup &setup, const Ruleset &ruleset);

    /// The match after those of the replay's commands that are stamped no later than `until`.
    static Match after(const Replay &replay, Millis until = Millis::max());

    /// The command as it would be applied: not stamped before the previous one, and made between its
    /// seat's previous command and its stamp. Its seat must exist.
    Command inOrder(Command command) const;

    std::optional<Refusal> refusalOf(const Command &command) const;
    /// A refused command is counted, and changes nothing else.
    Events apply(const Command &command);

    /// How it ends if no more commands come, once `now` is past that end. Until settlesAt(), a move
    /// that was made earlier can still change it.
    std::optional<Outcome> outcomeAt(Millis now) const;
    Millis settlesAt() const { return m_state.settlesAt; }
    /// How it ends if no more commands come.
    Outcome finalOutcome() const { return *outcomeAt(Millis::max()); }

    SeatView viewAt(SeatIndex seat, Millis now) const { return viewOf(m_state, seat, now); }
    StateHash hash() const { return hashOf(m_state); }

    const Setup &setup() const { return m_state.setup(); }
    /// Everything, including what seats may not see.
    const MatchState &state() const { return m_state; }

private:
    MatchState m_state;
};

} // namespace sudoduel
