#pragma once

#include "net/nearby/challenges.h"
#include "net/peer/peer.h"
#include "tests/simulation/fake_lan.h"
#include "tests/simulation/fake_network.h"

namespace sudoduel::test {

class Street;

/// One player's computer, with the production code of presence and challenges on it.
class Resident : public QObject
{
public:
    Resident(Street &street, const QString &ownName, const QString &ipv4);
    ~Resident() override;

    void start();
    /// Nothing more is sent, not even a goodbye.
    void kill();
    void setOnline(bool online);
    void setHidden(bool hidden);
    void leaveMatch();
    bool sees(const Resident &other) const;
    /// Does nothing unless the other is listed.
    void challenge(const Resident &other) const;
    std::optional<Challenges::Stage> stage() const;

    QString name;
    Identity identity;
    Machine &machine;
    Endpoint endpoint;
    std::map<PublicKey, Challenges::Regard> regards;
    /// Null while the game does not run, or is in no match.
    std::unique_ptr<Lan> lan;
    std::unique_ptr<Neighbourhood> neighbourhood;
    std::unique_ptr<Challenges> challenges;
    std::unique_ptr<Peer> peer;

    bool isHidden = false;
    int matches = 0;
    std::vector<Challenges::Failure> failures;
    std::function<void()> onChallengeChanged;
    std::function<void()> onSeated;

private:
    Challenges::Regard regardFor(const PublicKey &key) const;
    void tellPresence() const;
    void stop();

    Street &m_street;
};

/// Computers on one network. Keys, delays and losses follow from the seed.
class Street
{
public:
    explicit Street(std::uint64_t seed = 1);
    ~Street();
    Q_DISABLE_COPY_MOVE(Street)

    /// Its game is running.
    Resident &add(const QString &name);
    void run(Millis time);

    FakeClock clock;
    FakeNetwork network;
    FakeLan lan;
    std::vector<std::unique_ptr<Resident>> residents;
};

} // namespace sudoduel::test
