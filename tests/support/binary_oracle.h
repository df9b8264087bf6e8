#pragma once

#include "core/binary/puzzle.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <string>

namespace sudoduel::test {

/// The rules of a 6×6 Binairo or Aquarium by name, written from their definitions, and judged by trying
/// every filling. It shares no code with the models, the engine or the solver.
class BinaryOracle
{
public:
    static constexpr int side = 6;
    using Names = std::vector<std::string>;

    explicit BinaryOracle(const BinaryPuzzle &puzzle)
    {
        for (int number = 0; number < side; ++number) {
            for (const Line line : {Line{Line::Kind::Row, number}, Line{Line::Kind::Column, number}})
                std::visit([&](const auto &each) { addLine(each, line); }, puzzle);
        }
    }

    bool canAllHold(const BitGrid &board, const Names &names) const
    {
        Rules rules;
        for (const std::string &name : names)
            rules.push_back(&m_rules.at(name));
        return someFilling(cellsOf(board), rules, 0, [](Mask) { return true; });
    }

    int countSolutions(const BitGrid &board, int limit) const
    {
        Rules rules;
        for (const auto &[name, rule] : m_rules)
            rules.push_back(&rule);
        int count = 0;
        someFilling(cellsOf(board), rules, 0, [&](Mask) { return ++count == limit; });
        return count;
    }

    /// Whether some `size` rules cannot all hold. Trying fillings near `solution` only saves time.
    bool someRulesFail(const BitGrid &board, int size, const BitGrid &solution) const
    {
        return canBeMadeToFail(cellsOf(board), {}, size, cellsOf(solution).ones);
    }

private:
    using Mask = std::uint64_t;
    static constexpr Mask everywhere = (Mask{1} << side * side) - 1;

    struct Cells
    {
        Mask zeros = 0;
        Mask ones = 0;

        Mask of(int value) const { return value == 1 ? ones : zeros; }
    };

    struct Rule
    {
        Mask scope = 0;
        std::function<bool(const Cells &)> isBroken;
    };
    using Rules = std::vector<const Rule *>;

    static Mask maskOf(Spot spot) { return Mask{1} << (spot.row() * side + spot.column()); }
    static Mask maskOf(Line line, int first = 0, int length = side)
    {
        return length == 0 ? 0 : maskOf(line.spot(first)) | maskOf(line, first + 1, length - 1);
    }
    static std::string nameOf(Line line)
    {
        return (line.kind == Line::Kind::Row ? " row " : " col ") + std::to_string(line.number + 1);
    }
    static Cells cellsOf(const BitGrid &board)
    {
        Cells cells;
        for (const Spot spot : spotsWithin(side)) {
            if (board[spot])
                (board[spot] == Bit::One ? cells.ones : cells.zeros) |= maskOf(spot);
        }
        return cells;
    }

    void addLimit(const std::string &name, Mask scope, int value, int most)
    {
        m_rules[name] = {scope,
                         [=](const Cells &cells) { return std::popcount(cells.of(value) & scope) > most; }};
    }

    void addLine(const Binairo &puzzle, Line line)
    {
        for (const int value : {0, 1}) {
            const std::string digit = ' ' + std::to_string(value);
            addLimit("half" + nameOf(line) + digit, maskOf(line), 1 - value, side / 2);
            for (int first = 0; first < side - 2; ++first)
                addLimit("run" + nameOf(line) + ' ' + std::to_string(first + 1) + digit,
                         maskOf(line, first, 3), value, 2);
        }
        for (int later = line.number + 1; later < side && puzzle.distinct; ++later) {
            const Mask own = maskOf(line);
            const int shift = (later - line.number) * (line.kind == Line::Kind::Row ? side : 1);
            m_rules["distinct" + nameOf(line) + ' ' + std::to_string(later + 1)] = {
                own | own << shift, [=](const Cells &cells) {
                    return (((cells.ones & cells.ones >> shift) | (cells.zeros & cells.zeros >> shift)) & own)
                           == own;
                }};
        }
    }

    void addLine(const Aquarium &puzzle, Line line)
    {
        addLimit("least" + nameOf(line), maskOf(line), 0, side - puzzle.totalOf(line));
        addLimit("most" + nameOf(line), maskOf(line), 1, puzzle.totalOf(line));
        for (int column = 0; column < side && line.kind == Line::Kind::Row; ++column) {
            addSpread(puzzle, line.spot(column), 0);
            addSpread(puzzle, line.spot(column), 1);
        }
    }

    void addSpread(const Aquarium &puzzle, Spot spot, int value)
    {
        Mask scope = 0;
        for (const Spot other : spotsWithin(side)) {
            const bool inLine =
                other.row() == spot.row()
                || (other.column() == spot.column() && (other.row() > spot.row()) == (value == 1));
            scope |= inLine && puzzle.tanks[other] == puzzle.tanks[spot] ? maskOf(other) : 0;
        }
        m_rules[(value == 1 ? "water " : "air ") + spot.name()] = {
            scope, [=, here = maskOf(spot)](const Cells &cells) {
                return (cells.of(value) & here) != 0 && (cells.of(1 - value) & scope) != 0;
            }};
    }

    /// Offers each filling that keeps the rules until one is accepted. Cells that no rule speaks of are
    /// as in `usual`, which is also tried first for the others.
    static bool someFilling(const Cells &cells, const Rules &rules, Mask usual,
                            const std::function<bool(Mask)> &accept)
    {
        const Mask blank = everywhere & ~(cells.zeros | cells.ones);
        Mask fewest = 0;
        for (const Rule *rule : rules) {
            if (rule->isBroken(cells))
                return false;
            if (const Mask open = rule->scope & blank;
                open != 0 && (fewest == 0 || std::popcount(open) < std::popcount(fewest)))
                fewest = open;
        }
        if (fewest == 0)
            return accept(cells.ones | (usual & blank));
        const Mask next = std::bit_floor(fewest);
        return someFilling({cells.zeros | (next & ~usual), cells.ones | (next & usual)}, rules, usual, accept)
               || someFilling({cells.zeros | (next & usual), cells.ones | (next & ~usual)}, rules, usual,
                              accept);
    }

    /// If the chosen rules allow a filling, any larger set that fails has a rule that this filling breaks.
    bool canBeMadeToFail(const Cells &cells, Rules chosen, int room, Mask usual) const
    {
        Cells filling;
        const auto keep = [&filling](Mask ones) {
            filling = {everywhere & ~ones, ones};
            return true;
        };
        if (!someFilling(cells, chosen, usual, keep))
            return true;
        chosen.push_back(nullptr);
        return room > 0 && std::ranges::any_of(m_rules, [&](const auto &named) {
                   chosen.back() = &named.second;
                   return named.second.isBroken(filling) && canBeMadeToFail(cells, chosen, room - 1, usual);
               });
    }

    std::map<std::string, Rule> m_rules;
};

} // namespace sudoduel::test
