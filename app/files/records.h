#pragma once

#include "app/files/data_folder.h"
#include "core/match/match.h"
#include "core/sudoku/fill_level.h"

#include <map>

namespace sudoduel {

class JsonFields;

/// The player's best scores, which are kept in the ledger records.jsonl.
class Records
{
public:
    /// Scores compare only within one. Puzzles with another number of clues make up a class of their own.
    struct Class
    {
        Mode mode = Mode::ScoreAttack;
        std::optional<FillLevel> fill;

        auto operator<=>(const Class &) const = default;
    };

    struct Entry
    {
        Class kind;
        double score = 0;
    };

    /// Nothing for a mode without scores, a game that was not played to its end by hand, or a score of 0.
    static std::optional<Entry> entryFor(const Match &match, SeatIndex seat);

    static Records parse(const QString &text);
    static Records load(const DataFolder &folder);
    /// Or gives a message for the user.
    static tl::expected<void, QString> append(const DataFolder &folder, const Entry &entry);

    std::optional<double> bestIn(const Class &kind) const;
    /// For the user, if some of the file could not be read.
    const QString &warning() const { return m_warning; }

private:
    void read(JsonFields &fields);

    std::map<Class, double> m_best;
    QString m_warning;
};

} // namespace sudoduel
