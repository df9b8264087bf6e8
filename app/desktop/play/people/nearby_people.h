#pragma once

#include "app/desktop/play/people/people_source.h"
#include "net/discovery/browser.h"
#include "net/nearby/challenges.h"

namespace sudoduel {

struct Context;

/// The players, rooms and lobbies on the local networks, from its creation on.
class NearbyPeople final : public PeopleSource
{
    Q_OBJECT

public:
    NearbyPeople(Context &context, std::uint16_t port);

    const std::vector<Sighting> &sightings() const { return m_browser.sightings(); }
    /// Asks for rooms now, and not when it is next due.
    void lookForRooms() { m_browser.hurry(); }
    /// While it rests, it does not ask for rooms.
    void setResting(bool resting) { m_browser.setResting(resting); }

    std::vector<Person> people() const override;
    void setOwnPresence(const Presence &presence) override;
    std::optional<Challenge> challenge() const override;
    void sendChallenge(const PublicKey &key) override;
    void accept() override { m_challenges.accept(); }
    void dismiss() override { m_challenges.dismiss(); }
    std::unique_ptr<Peer> takePeer() override;

signals:
    void sightingsChanged();

private:
    static QString describe(Challenges::Failure failure, const QString &name);

    Context &m_context;
    std::unique_ptr<Lan> m_lan;
    Neighbourhood m_neighbourhood;
    Challenges m_challenges;
    Browser m_browser;
};

} // namespace sudoduel
