#include "app/desktop/party/party_offer.h"

namespace sudoduel {
namespace {

PartyOffer offerIn(const Sighting &sighting)
{
    const TournamentNotice &notice = *sighting.advert.tournament;
    return {notice, notice.isOpen() ? PartyOffer::Way::Join : PartyOffer::Way::Watch, sighting.address,
            sighting.advert.locked};
}

} // namespace

PartyOffer offerOf(const PartyView &followed)
{
    using enum PartyOffer::Way;
    const TournamentState &state = *followed.state;
    const PartyOffer::Way outside = followed.canEnter() ? Join : Watch;
    return {{state.id, state.title, state.plan.kind, state.phase, static_cast<int>(followed.listed().size())},
            followed.isOrganiser() || followed.isExpected() ? Return : outside};
}

std::optional<PartyOffer> offerOf(const TournamentId &id, const std::vector<Sighting> &nearby)
{
    for (const Sighting &sighting : nearby) {
        if (sighting.advert.isLobby && sighting.advert.tournament && sighting.advert.tournament->id == id)
            return offerIn(sighting);
    }
    return std::nullopt;
}

std::optional<PartyOffer> bestOffer(const PartyView &followed, const std::vector<Sighting> &nearby)
{
    using enum PartyOffer::Way;
    std::vector<PartyOffer> offers;
    const bool isFollowed = followed.state && !followed.isLost;
    if (isFollowed)
        offers.push_back(offerOf(followed));
    for (const Sighting &sighting : nearby) {
        const std::optional<TournamentNotice> &notice = sighting.advert.tournament;
        if (sighting.advert.isLobby && notice && !(isFollowed && notice->id == followed.state->id))
            offers.push_back(offerIn(sighting));
    }
    std::erase_if(offers,
                  [](const PartyOffer &offer) { return offer.notice.phase == TournamentPhase::Finished; });
    for (const PartyOffer::Way way : {Return, Join, Watch}) {
        if (const auto found = std::ranges::find(offers, way, &PartyOffer::way); found != offers.end())
            return *found;
    }
    return std::nullopt;
}

} // namespace sudoduel
