#pragma once

#include "core/tournament/plan.h"
#include "core/tournament/tournament_event.h"
#include "net/wire/identity.h"

// How a lobby writes a tournament down. It is stored, so an event keeps its number and its fields for ever.

namespace sudoduel {

/// What Entrant::key holds, and the other way round.
std::string entrantKeyOf(const PublicKey &key);
std::optional<PublicKey> publicKeyOf(const Entrant &entrant);

QByteArray encodeTournamentPlan(const TournamentPlan &plan);
std::optional<TournamentPlan> decodeTournamentPlan(const QByteArray &bytes);

QByteArray encodeTournamentEvent(const TournamentEvent &event);
/// An entrant in it has a key, and an acceptable name.
std::optional<TournamentEvent> decodeTournamentEvent(const QByteArray &bytes);

} // namespace sudoduel
