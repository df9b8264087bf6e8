#include "app/cli/solving.h"
#include "app/files/json_fields.h"
#include "core/binary/hints.h"
#include "core/sudoku/hints.h"

#include <QElapsedTimer>

namespace sudoduel::cli {
namespace {

void complainOfItem(CommandLine &line, const QString &option, const QString &example, const QString &item)
{
    line.complain(Text::tr("--%1 takes items such as %2, parted by commas; \"%3\" is not one.")
                      .arg(option, example, item));
}

void complainOfClue(CommandLine &line, Spot spot)
{
    line.complain(Text::tr("--entries: %1 holds a clue.").arg(toQString(spot.name())));
}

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
            complainOfItem(line, option, mostDigits == 1 ? "r1c2=5" : "r4c3=79", item);
    }
    return digits;
}

std::optional<Bit> bitNamed(const QString &name, PuzzleKind kind)
{
    if (name == "0" || (kind == PuzzleKind::Aquarium && name.toLower() == "x"))
        return Bit::Zero;
    if (name == "1" || (kind == PuzzleKind::Aquarium && name == "~"))
        return Bit::One;
    return std::nullopt;
}

/// The clues and the file's entries, under those of --entries.
BitGrid readBoard(CommandLine &line, const BinaryRecord &record)
{
    const PuzzleKind kind = kindOf(record.puzzle);
    const BitGrid clues = cluesOf(record.puzzle);
    BitGrid board;
    for (const QString &item : line.text("entries").split(u',', Qt::SkipEmptyParts)) {
        const std::optional<Spot> spot = Spot::fromName(item.section(u'=', 0, 0).trimmed().toStdString());
        const std::optional<Bit> bit = bitNamed(item.section(u'=', 1).trimmed(), kind);
        if (!spot || !bit || board[*spot] == opposite(*bit))
            complainOfItem(line, "entries",
                           kind == PuzzleKind::Binairo ? "r1c2=0" : "r1c2=1 (or '~') and r1c3=0 (or x)",
                           item);
        else if (!spot->isWithin(sideOf(record.puzzle)))
            line.complain(Text::tr("--entries: %1 is outside the grid.").arg(toQString(spot->name())));
        else if (clues[*spot] == opposite(*bit))
            complainOfClue(line, *spot);
        else
            board[*spot] = bit;
    }
    for (const Spot spot : spotsWithin(sideOf(record.puzzle))) {
        if (!board[spot])
            board[spot] = clues[spot] ? clues[spot] : record.entries[spot];
    }
    return board;
}

QJsonArray spotsJson(const SpotSet &spots)
{
    QJsonArray names;
    for (const Spot spot : spots.list())
        names.append(toQString(spot.name()));
    return names;
}

QJsonObject stepJson(const CellHint &hint)
{
    return {{"kind", hint.single ? "fill" : "eliminate"},
            {"value", hint.candidate.digit.value()},
            {"technique", hint.techniqueId().empty() ? QJsonValue() : toQString(hint.techniqueId())}};
}

QJsonObject stepJson(const BinaryHint &hint)
{
    return {{"kind", "fill"}, {"value", hint.value == Bit::One ? 1 : 0}, {"technique", QJsonValue()}};
}

template <typename Hint>
QJsonObject cellJson(Spot spot, const Hint *hint)
{
    QJsonObject json = hint ? stepJson(*hint) : QJsonObject();
    json["cell"] = toQString(spot.name());
    json["bin"] = hint ? hint->bin : 2;
    if (!hint)
        return json;
    QJsonArray constraints;
    for (const auto &rule : hint->proof)
        constraints.append(toQString(rule.name()));
    json["cost"] = hint->cost();
    json["constraints"] = constraints;
    return json;
}

QJsonArray cellsJson(const Position &position, const HintGrid &hints)
{
    QJsonArray cells;
    for (const Cell cell : position.grid.emptyCells())
        cells.append(cellJson(cell, hints.find(cell)));
    return cells;
}

QJsonArray cellsJson(const BinaryPosition &position, const BinaryHints &hints)
{
    QJsonArray cells;
    for (const Spot spot : spotsWithin(sideOf(position.puzzle))) {
        const auto hint = std::ranges::find(hints.cells, spot, &BinaryHint::spot);
        if (!position.board[spot])
            cells.append(cellJson(spot, hint == hints.cells.end() ? nullptr : &*hint));
    }
    return cells;
}

template <typename AnyPosition>
QJsonObject hintJson(const AnyPosition &position)
{
    QElapsedTimer timer;
    timer.start();
    const auto hints = findHints(position);
    const double milliseconds = std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3;
    return {{"ms", milliseconds}, {"wrong", spotsJson(hints.wrong)}, {"cells", cellsJson(position, hints)}};
}

ExitCode hintEach(CommandLine &line, const PuzzleRecords &records)
{
    const PerCell<DigitSet> marks = readCellList(line, "marks", Digit::count);
    const PerCell<DigitSet> entries = readCellList(line, "entries", 1);
    const PerCell<DigitSet> proved = readCellList(line, "proved", Digit::count);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    const ExitCode code =
        describeEach(line, records, [&](const PuzzleRecord &record, const Grid &solution, Progress &) {
            const SavedProgress saved = record.progress ? *record.progress : SavedProgress();
            Position position{record.clues, solution, saved.marks, proved};
            for (const Cell cell : CellSet::all()) {
                const std::optional<Digit> entry =
                    entries[cell].empty() ? saved.entries.at(cell) : entries[cell].first();
                if (entry && record.clues.isFilled(cell) && record.clues.at(cell) != entry)
                    complainOfClue(line, cell);
                if (entry)
                    position.grid.set(cell, *entry);
                if (!marks[cell].empty())
                    position.marks[cell] = marks[cell];
            }
            QJsonObject json = hintJson(position);
            if (const CellSet lacking = marksLackingAnswer(position); !lacking.empty())
                json["wrongMarks"] = spotsJson(lacking);
            return json;
        });
    return line.reject().value_or(code);
}

ExitCode hintEach(CommandLine &line, const BinaryRecords &records)
{
    for (const char *option : {"marks", "proved"}) {
        if (line.has(option))
            line.complain(Text::tr("--%1 applies only to a Sudoku.").arg(option));
    }
    // The entries must suit every puzzle before anything is printed.
    for (const BinaryRecord &record : records)
        readBoard(line, record);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;
    return describeEach(line, records,
                        [&line](const BinaryRecord &record, const BitGrid &solution, Progress &) {
                            return hintJson(BinaryPosition{record.puzzle, readBoard(line, record), solution});
                        });
}

} // namespace

ExitCode hint(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints a line of JSON for each puzzle: how easy each empty cell is now, and why. "
                 "A saved game's entries and marks are used, and the options add to them."));
    addPuzzleArgument(line);
    line.addOption("marks", "LIST", Text::tr("A Sudoku's centre marks, as r4c3=79,r5c3=79."));
    line.addOption(
        "entries", "LIST",
        Text::tr("Values entered, as r1c2=5. In an Aquarium, water is 1 or '~', and air is 0 or x."));
    line.addOption("proved", "LIST",
                   Text::tr("Candidates that earlier hints ruled out, as r4c3=2. Marks that leave them out "
                            "are believed at any cost."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<Puzzles> puzzles = readPuzzleArgument(line);
    if (!puzzles)
        return ExitCode::BadInput;
    return std::visit([&line](const auto &records) { return hintEach(line, records); }, *puzzles);
}

} // namespace sudoduel::cli
