#pragma once

#include "net/host/match_host.h"
#include "net/link/local_link.h"
#include "net/peer/peer.h"
#include "tests/support/fake_clock.h"
#include "tests/support/fixtures.h"

namespace sudoduel::test {

/// Joins two links, and lets a test change or drop what passes between them.
class Meddler : public QObject
{
public:
    /// Gives what to pass on instead; nothing to drop it.
    using Filter = std::function<std::optional<QByteArray>(const QByteArray &)>;

    Meddler(LinkPtr hostEnd, LinkPtr guestEnd)
        : m_host(std::move(hostEnd))
        , m_guest(std::move(guestEnd))
    {
        join(*m_host, *m_guest, toGuest);
        join(*m_guest, *m_host, toHost);
    }

    Link &hostEnd() const { return *m_host; }
    Link &guestEnd() const { return *m_guest; }

    /// Changes each message of one type on its way to the guest.
    template <typename Message>
    void alter(const std::function<void(Message &)> &change)
    {
        toGuest = [change](const QByteArray &payload) {
            ToMember message = decodeToMember(payload).value();
            if (auto *wanted = std::get_if<Message>(&message))
                change(*wanted);
            return encode(message);
        };
    }

    void dropEverything()
    {
        toGuest = toHost = [](const QByteArray &) { return std::nullopt; };
    }

    Filter toGuest;
    Filter toHost;

private:
    void join(Link &from, Link &to, const Filter &filter)
    {
        connect(&from, &Link::received, this, [&to, &filter](const QByteArray &payload) {
            if (const std::optional<QByteArray> passed = filter ? filter(payload) : payload)
                to.send(*passed);
        });
        connect(&from, &Link::closed, this, [&to](Closure closure) { to.close(closure.fault); });
    }

    LinkPtr m_host;
    LinkPtr m_guest;
};

inline RoomSettings exampleSettings()
{
    return {.puzzle = gridOf(exampleLine)};
}

/// A host and a guest on a fake clock, `delay` apart.
struct DuelRoom
{
    explicit DuelRoom(Millis delay = 0ms, const RoomSettings &settings = exampleSettings())
        : hostPeer(clock, {"Red"}, settings)
    {
        auto [atHost, nearHost] = makeLocalLinks(clock, delay);
        auto [nearGuest, atGuest] = makeLocalLinks(clock);
        hostPeer.host()->admit(std::move(atHost));
        meddler = std::make_unique<Meddler>(std::move(nearHost), std::move(nearGuest));
        guestPeer = std::make_unique<Peer>(clock, Profile{"Blue"}, std::move(atGuest));
        QObject::connect(&guest(), &MatchClient::closed, &guest(),
                         [this](Closure closure) { guestClosure = closure; });
        clock.advance(1s);
    }

    MatchClient &host() const { return hostPeer.client(); }
    MatchClient &guest() const { return guestPeer->client(); }

    void getReady()
    {
        host().setReady(true);
        guest().setReady(true);
        clock.advance(1s);
    }

    /// Runs until the host's match clock shows 0.
    void start()
    {
        getReady();
        clock.advance(-host().matchTime());
    }

    static void fillUntil(int left, MatchClient &client)
    {
        for (CellSet empty = client.view().own().cellsThatAre(CellKind::Empty); empty.size() > left;
             empty = empty.withoutFirst())
            client.act(rightMove(empty.first()));
    }

    FakeClock clock;
    Peer hostPeer;
    std::unique_ptr<Meddler> meddler;
    std::unique_ptr<Peer> guestPeer;
    std::optional<Closure> guestClosure;
};

inline Outcome outcomeFor(const MatchClient &client)
{
    return client.match()->confirmed().finalOutcome();
}

} // namespace sudoduel::test
