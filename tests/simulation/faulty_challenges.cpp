#include "tests/simulation/faulty_challenges.h"

#include "tests/simulation/street.h"

namespace sudoduel::test {
namespace {

constexpr int challengeSteps = 24;
constexpr Endpoint eavesdropper{0x0a0000fe, limits::firstGamePort};

class ChallengeRun
{
public:
    ChallengeRun(std::uint64_t seed, ChallengeCampaign &campaign)
        : m_seed(seed)
        , m_campaign(campaign)
        , m_random(~seed)
        , m_street(seed)
    {
        for (const char *name : {"Red", "Blue", "Green"}) {
            Resident &resident = m_street.add(name);
            resident.onChallengeChanged = [this, &resident] { checkCard(resident); };
            resident.onSeated = [this, &resident] { checkSeat(resident); };
        }
        for (const auto &resident : m_street.residents)
            resident->regards[otherThan(*resident).identity.key()] =
                static_cast<Challenges::Regard>(m_random.between(0, 2));
    }

    void play()
    {
        const Millis jitter{m_random.between(0, 400)};
        m_street.lan.setConditions({jitter, m_random.between(0, 30), m_random.between(0, 20)});
        m_street.network.setConditions({Millis(m_random.between(0, 100)), jitter / 4, 20});
        m_street.run(1500ms);
        for (int step = 0; step < challengeSteps; ++step) {
            act(anyone());
            m_street.run(Millis(m_random.between(0, 700)));
            checkLists(false);
        }
        heal();
        checkLists(true);
        crossChallenges();
    }

private:
    using Stage = Challenges::Stage;

    Resident &anyone() { return *m_street.residents[m_random.between(0, 2)]; }

    Resident &otherThan(const Resident &one)
    {
        Resident *other = &anyone();
        while (other == &one)
            other = &anyone();
        return *other;
    }

    void require(bool promise, const QString &broken)
    {
        if (!promise)
            m_campaign.failures.append(QString("seed %1: %2").arg(m_seed).arg(broken));
    }

    void challenge(const Resident &one, const Resident &other)
    {
        if (one.peer || !one.sees(other) || (one.stage() && one.stage() != Stage::Received))
            return;
        one.challenge(other);
        if (one.stage() && one.stage() != Stage::Received)
            m_wanted[one.name] = other.name;
        ++m_campaign.challenges;
        m_campaign.crossed += other.stage() == Stage::Sent && m_wanted[other.name] == one.name ? 1 : 0;
    }

    void act(Resident &one)
    {
        Resident &other = otherThan(one);
        if (m_random.chance(25))
            return disturb(one);
        if (one.peer)
            return one.leaveMatch();
        if (one.stage() == Stage::Received && m_random.chance(70)) {
            m_wanted[one.name] = one.challenges->current()->presence.name;
            return one.challenges->accept();
        }
        if (one.stage() && m_random.chance(40))
            return one.challenges->dismiss();
        challenge(one, other);
        if (m_random.chance(30))
            challenge(other, one);
    }

    void disturb(Resident &one)
    {
        switch (m_random.between(0, 5)) {
        case 0:
            ++m_campaign.kills;
            m_wanted.erase(one.name);
            one.kill();
            return one.start();
        case 1:
            return one.setOnline(m_random.chance(40));
        case 2:
            return one.setHidden(!one.isHidden);
        case 3:
            return m_street.network.resetConnections(one.machine);
        default:
            return playBack();
        }
    }

    /// From the eavesdropper's own address, or from the one that it was first sent from.
    void playBack()
    {
        const std::vector<FakeLan::Datagram> &log = m_street.lan.log;
        for (int count = 0; count < 4; ++count) {
            FakeLan::Datagram copy = log[m_random.between(0, static_cast<int>(log.size()) - 1)];
            if (m_random.chance(50))
                copy.from = eavesdropper;
            m_street.lan.inject(copy);
        }
    }

    void checkCard(const Resident &one)
    {
        const auto &current = one.challenges->current();
        if (!current)
            return;
        require(current->other.path.theirs != eavesdropper, one.name + " deals with the eavesdropper");
        require(!one.peer, one.name + " has a challenge during a match");
        const auto regard = one.regards.find(current->other.key);
        const bool isUnwelcome =
            regard != one.regards.end() && regard->second == Challenges::Regard::Unwelcome;
        require(current->stage != Stage::Received || !isUnwelcome, one.name + " is shown a muted challenge");
    }

    /// Both must have asked for this very opponent, and each request gives one match at most.
    void checkSeat(const Resident &one)
    {
        const PredictedMatch &match = *one.peer->client().match();
        const Setup &setup = match.replay().setup;
        const QString opponent = QString::fromStdString(setup.seats[1 - match.seat()].name);
        require(m_wanted[one.name] == opponent, one.name + " plays " + opponent + " unasked");
        m_wanted.erase(one.name);
        require(m_seatsTaken.emplace(setup.seed, match.seat()).second, "a seat is taken twice");
    }

    void checkLists(bool isSettled)
    {
        for (const auto &one : m_street.residents) {
            for (const auto &other : m_street.residents) {
                const std::optional<Neighbour> listed = one->neighbourhood->find(other->identity.key());
                require(
                    !listed
                        || (listed->path.theirs == other->endpoint && listed->presence.name == other->name),
                    one->name + " lists " + other->name + " wrongly");
                if (isSettled)
                    checkSettled(*one, *other, listed);
            }
        }
    }

    void checkSettled(const Resident &one, const Resident &other, const std::optional<Neighbour> &listed)
    {
        require(listed.has_value() == (&one != &other && !other.isHidden),
                one.name + " is wrong about whether " + other.name + " is here");
        const auto regard = one.regards.find(other.identity.key());
        const bool isFriend = regard != one.regards.end() && regard->second == Challenges::Regard::Friend;
        require(!listed || (listed->isProven == isFriend && listed->presence.activity == Activity::Free),
                one.name + " is out of date about " + other.name);
    }

    void heal()
    {
        m_street.lan.setConditions({});
        for (const auto &resident : m_street.residents) {
            resident->setOnline(true);
            resident->challenges->dismiss();
        }
        m_street.residents[0]->setHidden(false);
        m_street.residents[1]->setHidden(false);
        m_street.run(limits::challengeGuestWait + 1s);
        for (const auto &resident : m_street.residents) {
            resident->leaveMatch();
            require(!resident->stage(), resident->name + " is left with a challenge");
            m_campaign.seats += std::exchange(resident->matches, 0);
            m_campaign.failed += static_cast<int>(std::exchange(resident->failures, {}).size());
        }
        m_street.run(limits::presenceExpiry);
    }

    void crossChallenges()
    {
        Resident &one = *m_street.residents[0];
        Resident &other = *m_street.residents[1];
        one.regards.clear();
        other.regards.clear();
        m_wanted = {{one.name, other.name}, {other.name, one.name}};
        m_street.lan.setConditions({Millis(m_random.between(0, 300)), 0, 20});
        one.challenge(other);
        m_street.run(Millis(m_random.chance(50) ? 0 : m_random.between(0, 300)));
        other.challenge(one);
        m_street.run(4s);
        require(one.matches == 1 && other.matches == 1 && !one.stage() && !other.stage()
                    && one.peer->client().match()->replay().setup
                           == other.peer->client().match()->replay().setup,
                "two who challenge each other do not get one match");
        require(one.failures.empty() && other.failures.empty(),
                "a challenge that led to a match is said to fail");
    }

    std::uint64_t m_seed;
    ChallengeCampaign &m_campaign;
    Random m_random;
    /// Whom each player has last asked to play, by name.
    std::map<QString, QString> m_wanted;
    std::set<std::pair<std::uint64_t, SeatIndex>> m_seatsTaken;
    Street m_street;
};

} // namespace

ChallengeCampaign ChallengeCampaign::run(std::uint64_t first, int count)
{
    ChallengeCampaign campaign;
    for (; campaign.runs < count; ++campaign.runs)
        ChallengeRun(first + campaign.runs, campaign).play();
    return campaign;
}

QString ChallengeCampaign::summary() const
{
    return QString(
               "%1 challenges, %2 crossed, %3 seats taken, %4 came to nothing, %5 kills\n%6 runs, %7 failed")
        .arg(challenges)
        .arg(crossed)
        .arg(seats)
        .arg(failed)
        .arg(kills)
        .arg(runs)
        .arg(failures.size());
}

} // namespace sudoduel::test
