#include "net/nearby/neighbourhood.h"

#include "net/discovery/advert.h"

namespace sudoduel {
namespace {

constexpr std::size_t addressRateCount = 256;
/// Someone who is on two networks keeps their first path, until they have missed two announcements there.
constexpr Millis pathPatience = 2 * limits::announceInterval + 500ms;

} // namespace

Neighbourhood::Neighbourhood(Clock &clock, Lan &lan, const Identity &identity, FriendCheck isFriend)
    : m_clock(clock)
    , m_lan(lan)
    , m_ownKey(identity.key())
    , m_isFriend(isFriend ? std::move(isFriend) : [](const PublicKey &) { return false; })
    , m_announcer(clock, lan, identity)
    , m_sealer(identity)
    , m_addressRates(addressRateCount,
                     RateLimit(limits::fromUnlistedAddress.perSecond, limits::fromUnlistedAddress.burst))
    , m_expiryTimer(clock.makeTimer([this] { forgetTheSilent(); }))
{
    lan.setHandler(std::bind_front(&Neighbourhood::read, this));
}

Neighbourhood::~Neighbourhood()
{
    m_lan.setHandler({});
}

std::vector<Neighbour> Neighbourhood::neighbours() const
{
    std::vector<Neighbour> all(m_entries.size());
    std::ranges::transform(m_entries, all.begin(), &Entry::neighbour);
    return all;
}

std::optional<Neighbour> Neighbourhood::find(const PublicKey &key) const
{
    const auto found =
        std::ranges::find(m_entries, key, [](const Entry &entry) { return entry.neighbour.key; });
    return found == m_entries.end() ? std::nullopt : std::optional(found->neighbour);
}

void Neighbourhood::probeFriends()
{
    for (const Entry &entry : m_entries)
        probeIfFriend(entry);
}

void Neighbourhood::send(const Addressee &to, const ChallengeId &challenge, const ToNeighbour &message)
{
    const Letter letter{m_announcer.nextStamp(), to.stamp, to.path.ours, challenge, message};
    if (const QByteArray datagram = m_sealer.seal(letter, to.key); !datagram.isEmpty())
        m_lan.send(datagram, to.path);
}

bool Neighbourhood::admits(const Path &path)
{
    const Millis now = m_clock.now();
    const auto listed =
        std::ranges::find(m_entries, path, [](const Entry &entry) { return entry.neighbour.path; });
    if (listed != m_entries.end())
        return listed->rate.admits(now);
    return m_addressRates[path.theirs.host % addressRateCount].admits(now) && m_unlistedRate.admits(now);
}

void Neighbourhood::read(const QByteArray &datagram, const Path &path)
{
    if (datagram.startsWith(newsDatagram))
        return emit roomsChanged();
    if (path.theirs == path.ours || !isNearbyDatagram(datagram) || !admits(path))
        return;
    if (const std::optional<Announcement> announcement = Announcement::fromDatagram(datagram, path.theirs)) {
        hear(*announcement, path);
    } else if (const std::optional<Call> call = Call::fromDatagram(datagram)) {
        call->isFirst ? m_announcer.hurry(path.ours) : m_announcer.keepUp(path.ours);
    } else if (const std::optional<Probe> probe = Probe::fromDatagram(datagram)) {
        m_announcer.answer(*probe, path);
    } else if (const std::optional<Sealer::Opened> opened = m_sealer.open(datagram)) {
        const Letter &letter = opened->letter;
        if (letter.from == path.theirs && m_announcer.isRecent(letter.quoted) && opened->sender != m_ownKey)
            emit received({opened->sender, path, letter.stamp}, letter.challenge, letter.message);
    }
}

void Neighbourhood::hear(const Announcement &announcement, const Path &path)
{
    const auto &[key, stamp, presence, nonce] = announcement;
    const auto known =
        std::ranges::find(m_entries, key, [](const Entry &entry) { return entry.neighbour.key; });
    if (known == m_entries.end()) {
        if (presence && key != m_ownKey)
            welcome({{key, path, stamp}, *presence});
        return;
    }
    const Stamp latest = known->neighbour.stamp;
    if (stamp.run == latest.run) {
        if (stamp.milliseconds <= latest.milliseconds)
            return;
        if (presence)
            return refresh(*known, announcement, path);
        m_entries.erase(known);
        emit changed();
    } else if (presence && stamp.run != known->formerRun) {
        // Their game was killed and started again. Its allowance is not renewed.
        const RateLimit rate = known->rate;
        *known = {{{key, path, stamp}, *presence}, m_clock.now(), m_clock.now()};
        known->formerRun = latest.run;
        known->rate = rate;
        m_announcer.hurry(path.ours);
        probeIfFriend(*known);
        emit changed();
    }
}

void Neighbourhood::welcome(const Neighbour &newcomer)
{
    const auto sameAddress = std::ranges::count(m_entries, newcomer.path.theirs.host, [](const Entry &entry) {
        return entry.neighbour.path.theirs.host;
    });
    const bool isCrowded =
        std::ssize(m_entries) >= limits::neighbours || sameAddress >= limits::neighboursPerAddress;
    if (isCrowded && !m_isFriend(newcomer.key))
        return;
    if (m_entries.empty())
        m_expiryTimer->startAt(m_clock.now() + limits::presenceExpiry);
    m_entries.push_back({newcomer, m_clock.now(), m_clock.now()});
    m_announcer.hurry(newcomer.path.ours);
    probeIfFriend(m_entries.back());
    emit changed();
}

void Neighbourhood::refresh(Entry &entry, const Announcement &announcement, const Path &path)
{
    Neighbour &neighbour = entry.neighbour;
    const Millis now = m_clock.now();
    // Games on one machine hear each other twice. If all leave loopback aside, it falls quiet.
    const bool isBetter = neighbour.path.ours.address().isLoopback() && !path.ours.address().isLoopback();
    if (path == neighbour.path || isBetter || now - entry.heardOnPathAt > pathPatience) {
        neighbour.path = path;
        entry.heardOnPathAt = now;
    }
    const bool proves = !neighbour.isProven && announcement.nonce == entry.nonce;
    const bool differs = proves || neighbour.presence != *announcement.presence;
    neighbour.isProven = neighbour.isProven || proves;
    neighbour.presence = *announcement.presence;
    neighbour.stamp = announcement.stamp;
    entry.heardAt = now;
    m_announcer.keepUp(neighbour.path.ours);
    if (!announcement.nonce)
        probeIfFriend(entry);
    if (differs)
        emit changed();
}

void Neighbourhood::probeIfFriend(const Entry &entry)
{
    if (!entry.neighbour.isProven && m_isFriend(entry.neighbour.key))
        m_lan.send(Probe{entry.nonce}.toDatagram(), entry.neighbour.path);
}

void Neighbourhood::forgetTheSilent()
{
    const std::size_t gone = std::erase_if(m_entries, [this](const Entry &entry) {
        return m_clock.now() - entry.heardAt >= limits::presenceExpiry;
    });
    if (!m_entries.empty())
        m_expiryTimer->startAt(std::ranges::min_element(m_entries, {}, &Entry::heardAt)->heardAt
                               + limits::presenceExpiry);
    if (gone > 0)
        emit changed();
}

} // namespace sudoduel
