#include "app/cli/puzzle_input.h"
#include "app/files/json_fields.h"
#include "core/sudoku/hints.h"
#include "core/sudoku/solver.h"

#include <QElapsedTimer>

namespace sudoduel::cli {
namespace {

/// Reads "r4c3=79,r5c3=79".
PerCell<DigitSet> readCellList(CommandLine &line, const QString &option, int mostDigits)
{
    PerCell<DigitSet> digits;
    for (const QString &item : line.text(option).split(u',', Qt::SkipEmptyParts)) {
        const std::optional<Cell> cell = Cell::fromName(item.section(u'=', 0, 0).trimmed().toStdString());
        const std::optional<DigitSet> listed = digitsIn(item.section(u'=', 1).trimmed());
        if (cell && listed && !listed->empty() && (digits[*cell] | *listed).size() <= mostDigits)
            digits[*cell] |= *listed;
        else
            line.complain(Text::tr("--%1 takes items such as %2, parted by commas; \"%3\" is not one.")
                              .arg(option, mostDigits == 1 ? "r1c2=5" : "r4c3=79", item));
    }
    return digits;
}

QJsonObject cellJson(Cell cell, const CellHint *hint)
{
    QJsonObject json{{"cell", toQString(cell.name())}, {"bin", hint ? hint->bin : 2}};
    if (!hint)
        return json;
    QJsonArray constraints;
    for (const SudokuRule &rule : hint->proof)
        constraints.append(toQString(rule.name()));
    json["cost"] = hint->cost();
    json["kind"] = hint->single ? "fill" : "eliminate";
    json["value"] = hint->candidate.digit.value();
    json["technique"] = hint->techniqueId().empty() ? QJsonValue() : toQString(hint->techniqueId());
    json["constraints"] = constraints;
    return json;
}

QJsonObject hintJson(const Position &position)
{
    QElapsedTimer timer;
    timer.start();
    const HintGrid hints = findHints(position);
    const double milliseconds = std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3;
    QJsonArray wrong;
    for (const Cell cell : hints.wrong)
        wrong.append(toQString(cell.name()));
    QJsonArray cells;
    for (const Cell cell : position.grid.emptyCells())
        cells.append(cellJson(cell, hints.find(cell)));
    return {{"ms", milliseconds}, {"wrong", wrong}, {"cells", cells}};
}

} // namespace

ExitCode hint(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints a line of JSON for each puzzle: how easy each empty cell is now, and why. "
                 "A saved game's entries and marks are used, and the options add to them."));
    addPuzzleArgument(line);
    line.addOption("marks", "LIST", Text::tr("Centre marks, as r4c3=79,r5c3=79."));
    line.addOption("entries", "LIST", Text::tr("Digits entered, as r1c2=5."));
    line.addOption("proved", "LIST",
                   Text::tr("Candidates that earlier hints ruled out, as r4c3=2. Marks that leave them out "
                            "are believed at any cost."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const PerCell<DigitSet> marks = readCellList(line, "marks", Digit::count);
    const PerCell<DigitSet> entries = readCellList(line, "entries", 1);
    const PerCell<DigitSet> proved = readCellList(line, "proved", Digit::count);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    const ExitCode code = printJsonForEach(line, [&](const PuzzleRecord &record) {
        const SavedProgress saved = record.progress ? *record.progress : SavedProgress();
        Position position{record.clues, sudoduel::solve(record.clues, 1).first, saved.marks, proved};
        for (const Cell cell : CellSet::all()) {
            const std::optional<Digit> entry =
                entries[cell].empty() ? saved.entries.at(cell) : entries[cell].first();
            if (entry && record.clues.isFilled(cell) && record.clues.at(cell) != entry)
                line.complain(Text::tr("--entries: %1 holds a clue.").arg(toQString(cell.name())));
            if (entry)
                position.grid.set(cell, *entry);
            if (!marks[cell].empty())
                position.marks[cell] = marks[cell];
        }
        return hintJson(position);
    });
    return line.reject().value_or(code);
}

} // namespace sudoduel::cli
