// Measures what presence costs a lobby as it fills up, without sockets: each player watches 20 others, and
// each second 100 of them change.

#include "core/puzzle/random.h"
#include "net/lobby/server/presence_board.h"
#include "tests/bench/samples.h"
#include "tests/support/fake_clock.h"

#include <deque>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int watchedByEach = 20;
constexpr int changesEachSecond = 100;
constexpr int secondsMeasured = 100;

class DiscardingLink final : public Link
{
public:
    void send(const QByteArray &) override {}
    void close(Fault) override {}
    Route route() const override { return Route::Direct; }
};

void measure(int size)
{
    FakeClock clock;
    Random random(1);
    std::deque<sudoduel::Player> players(static_cast<std::size_t>(size));
    const auto anyone = [&]() -> const sudoduel::Player & {
        return players[static_cast<std::size_t>(random.below(size))];
    };
    PresenceBoard board(clock);
    for (sudoduel::Player &player : players) {
        player.key = randomBytes<PublicKey>();
        player.arrival.link.reset(new DiscardingLink);
    }
    for (const sudoduel::Player &player : players) {
        to_lobby::ListFriends lists;
        while (std::ssize(lists.friends) < watchedByEach)
            lists.friends.push_back(anyone().key);
        board.handle(player, lists);
    }
    Samples samples;
    for (int second = 0; second < secondsMeasured; ++second) {
        samples.measure([&] {
            for (int change = 0; change < changesEachSecond; ++change)
                board.handle(anyone(), to_lobby::ShowAs{Presence{QString::number(second)}});
            clock.advance(1s);
        });
    }
    samples.print(qPrintable(QString("100 changes of presence among %1 players").arg(size)));
}

} // namespace

int main()
{
    Samples::printHeader();
    for (const int size : {5000, limits::lobbyPlayers})
        measure(size);
}
