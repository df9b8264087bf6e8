#pragma once

#include "core/tournament/fixture.h"
#include "core/tournament/plan.h"
#include "core/tournament/tally.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

namespace sudoduel::test {

/// Checks the standings of a finished tournament against docs/tournaments.md, with none of core's code: it
/// writes out each entrant's games as letters, and compares neighbours in the ranking.
class Recount
{
public:
    Recount(TournamentKind kind, const std::vector<Fixture> &fixtures, std::vector<bool> removed)
        : m_kind(kind)
        , m_removed(std::move(removed))
        , m_sheets(m_removed.size())
    {
        for (const Fixture &fixture : fixtures) {
            if (fixture.first)
                write(fixture, *fixture.first, fixture.second, FixtureResult::FirstWon);
            if (fixture.second)
                write(fixture, *fixture.second, fixture.first, FixtureResult::SecondWon);
        }
    }

    /// Empty if they are right.
    std::string findError(const std::vector<EntrantTally> &tallies) const
    {
        std::vector<EntrantIndex> ranking(tallies.size(), -1);
        for (EntrantIndex entrant = 0; entrant < std::ssize(tallies); ++entrant) {
            const EntrantTally &tally = tallies[entrant];
            if (std::tuple(tally.points, tally.games, tally.wins, tally.draws)
                != std::tuple(pointsOf(entrant), countOf(entrant, "WDL"), countOf(entrant, "W"),
                              countOf(entrant, "D")))
                return "wrong figures for " + std::to_string(entrant) + ", with " + m_sheets[entrant].letters;
            ranking.at(tally.rank - 1) = entrant;
        }
        if (std::ranges::count(ranking, -1) > 0)
            return "a shared rank";
        for (std::size_t place = 1; place < ranking.size(); ++place) {
            if (!ranksBefore(ranking[place - 1], ranking[place]))
                return "the wrong entrant at rank " + std::to_string(place);
        }
        return {};
    }

private:
    struct Sheet
    {
        /// Won, Drew, Lost or had a Bye.
        std::string letters;
        std::vector<EntrantIndex> opponents;
    };

    void write(const Fixture &fixture, EntrantIndex side, std::optional<EntrantIndex> other,
               FixtureResult win)
    {
        Sheet &sheet = m_sheets[side];
        sheet.letters.append(fixture.draws, 'D');
        if (fixture.result == FixtureResult::Drawn)
            sheet.letters += 'D';
        else if (fixture.result == win)
            sheet.letters += other ? 'W' : 'B';
        else if (fixture.result)
            sheet.letters += 'L';
        sheet.opponents.resize(sheet.letters.size(), other.value_or(side));
    }

    int countOf(EntrantIndex entrant, std::string_view letters) const
    {
        return static_cast<int>(std::ranges::count_if(m_sheets[entrant].letters, [letters](char letter) {
            return letters.find(letter) != std::string::npos;
        }));
    }

    static int worthOf(char letter) { return 2 * int(letter == 'W') + int(letter == 'D'); }

    int pointsOf(EntrantIndex entrant) const
    {
        if (m_kind == TournamentKind::Knockout)
            return 2 * countOf(entrant, "WB");
        const std::string_view letters = m_sheets[entrant].letters;
        int points = 0;
        for (std::size_t game = 0; game < letters.size(); ++game) {
            const bool isDouble = m_kind == TournamentKind::Arena && letters.substr(0, game).ends_with("WW");
            points += worthOf(letters[game]) * (isDouble ? 2 : 1);
        }
        return points;
    }

    std::tuple<int, int, int> roundRobinTieBreaks(EntrantIndex entrant) const
    {
        const Sheet &sheet = m_sheets[entrant];
        int direct = 0;
        int berger = 0;
        for (std::size_t game = 0; game < sheet.letters.size(); ++game) {
            if (pointsOf(sheet.opponents[game]) == pointsOf(entrant))
                direct += worthOf(sheet.letters[game]);
            berger += worthOf(sheet.letters[game]) * pointsOf(sheet.opponents[game]);
        }
        return {direct, berger, countOf(entrant, "W")};
    }

    /// Above 0 if the first did better.
    int compare(EntrantIndex one, EntrantIndex other) const
    {
        const auto sign = [](const auto &first, const auto &second) {
            return int(first > second) - int(first < second);
        };
        if (pointsOf(one) != pointsOf(other))
            return pointsOf(one) - pointsOf(other);
        if (m_kind == TournamentKind::RoundRobin)
            return sign(roundRobinTieBreaks(one), roundRobinTieBreaks(other));
        if (m_kind == TournamentKind::Arena)
            return sign(std::pair(countOf(one, "W"), countOf(other, "WDL")),
                        std::pair(countOf(other, "W"), countOf(one, "WDL")));
        if (countOf(one, "L") == 0 || countOf(other, "L") == 0)
            return countOf(other, "L") - countOf(one, "L");
        return compare(m_sheets[one].opponents.back(), m_sheets[other].opponents.back());
    }

    bool ranksBefore(EntrantIndex one, EntrantIndex other) const
    {
        if (m_removed[one] != m_removed[other])
            return m_removed[other];
        const int lead = compare(one, other);
        return lead == 0 ? one < other : lead > 0;
    }

    TournamentKind m_kind;
    std::vector<bool> m_removed;
    std::vector<Sheet> m_sheets;
};

} // namespace sudoduel::test
