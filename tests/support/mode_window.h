#pragma once

#include "core/sudoku/completion.h"
#include "tests/support/game_window.h"

namespace sudoduel::test {

/// A window at the start of a match in any mode, whose other seats the test moves.
struct ModeWindow : GameWindow
{
    ModeWindow(const RoomSettings &settings, int seats, QSize size = {1280, 720},
               const std::function<void(GameWindow &)> &prepare = {})
        : GameWindow(size, "Ann")
    {
        if (prepare)
            prepare(*this);
        const Loadout loadout{Ability::Rotate, Ability::Shield, Ability::Blind};
        auto peer = std::make_unique<Peer>(clock, Profile{"Ann", loadout}, settings);
        clients.push_back(&peer->client());
        const QStringList names{"Bo", "Cy",  "Di",  "Ed",  "Flo", "Gus", "Hal", "Ida",
                                "Jo", "Kit", "Lou", "Max", "Nan", "Oz",  "Pat"};
        for (const QString &name : names.first(seats - 1)) {
            auto [near, far] = makeLocalLinks(clock);
            peer->host()->admit(std::move(far));
            others.push_back(std::make_unique<MatchClient>(clock, std::move(near), Profile{name, loadout}));
            clients.push_back(others.back().get());
        }
        flow = std::make_unique<RoomFlow>(context, window, std::move(peer));
        flow->startInRoom({true, {}, {}});
        run();
    }

    void start()
    {
        for (MatchClient *client : clients)
            client->setReady(true);
        run();
        run(countdownTime);
    }

    /// Fills the next cells in reading order, on the seat's own grid unless another is given.
    void fill(SeatIndex seat, int cells, std::optional<SeatIndex> owner = {})
    {
        for (int count = 0; count < cells; ++count) {
            const Grid grid = state().seats[owner.value_or(seat)].grid;
            const Cell cell = grid.emptyCells().first();
            clients[seat]->act(action::Place{cell, lowestValidDigit(grid, cell), owner});
            run();
        }
    }

    int cellsLeft(SeatIndex seat) const { return state().seats[seat].grid.emptyCells().size(); }
    const MatchState &state() const { return clients.front()->match()->confirmed().state(); }

    /// By seat; the first is the window's.
    std::vector<MatchClient *> clients;
    std::vector<std::unique_ptr<MatchClient>> others;
    std::unique_ptr<RoomFlow> flow;
};

} // namespace sudoduel::test
