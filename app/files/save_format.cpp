#include "app/files/save_format.h"

#include "app/files/json_fields.h"
#include "app/files/json_lines.h"
#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/puzzle_file.h"
#include "net/graphemes.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

constexpr QStringView saveFormatName = u"sudoduel-practice";
/// In the order of PracticeMove's alternatives.
constexpr std::array<std::string_view, 5> moveIds{"edit", "travel", "bookmark", "hinted", "wait"};
constexpr std::array<std::string_view, tintCount> tintIds{"none", "green", "blue", "violet", "red"};
constexpr std::array<std::string_view, linkKindCount> linkKindIds{"none", "strong", "weak"};

struct SaveText
{
    Q_DECLARE_TR_FUNCTIONS(SaveText)
};

QJsonObject toJson(Spot cell, const CellNotes &notes)
{
    QJsonObject json{{"cell", toQString(cell.name())}};
    if (notes.entry)
        json["entry"] = notes.entry->value();
    if (!notes.centre.empty())
        json["centre"] = toQString(notes.centre);
    if (!notes.corner.empty())
        json["corner"] = toQString(notes.corner);
    if (notes.colour)
        json["colour"] = notes.colour->value();
    return json;
}

QJsonObject toJson(Candidate candidate)
{
    return {{"cell", toQString(candidate.cell.name())}, {"digit", candidate.digit.value()}};
}

QJsonArray toJson(const practice::Edit &edit)
{
    QJsonArray changes;
    for (const auto &[cell, notes] : edit.cells)
        changes.append(toJson(cell, notes));
    for (const auto &[line, digits] : edit.margins)
        changes.append(QJsonObject{{line.kind() == UnitKind::Row ? "row" : "column", line.number() + 1},
                                   {"margin", toQString(digits)}});
    for (const auto &[mark, tint] : edit.drawing.tints)
        changes.append(QJsonObject{{"mark", toJson(mark)}, {"tint", toQString(tintIds[indexOf(tint)])}});
    for (const auto &[from, to, kind] : edit.drawing.links)
        changes.append(QJsonObject{{"ends", QJsonArray{toJson(from), toJson(to)}},
                                   {"link", toQString(linkKindIds[indexOf(kind)])}});
    return changes;
}

Candidate readCandidate(const QJsonValue &json, std::optional<QString> &problem)
{
    JsonFields fields(json.toObject(), problem);
    return {fields.cell("cell"), fields.digit("digit")};
}

TintedMark readTint(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    return {readCandidate(json["mark"], problem),
            fields.named("tint", +[](std::string_view id) { return enumFromId<Tint>(tintIds, id); })};
}

MarkLink readLink(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    const QJsonArray ends = fields.array("ends");
    const QString needsTwo = SaveText::tr("A link must join two different marks.");
    if (ends.size() != 2)
        fields.complain(needsTwo);
    const MarkLink link{
        readCandidate(ends.at(0), problem), readCandidate(ends.at(1), problem),
        fields.named("link", +[](std::string_view id) { return enumFromId<LinkKind>(linkKindIds, id); })};
    if (link.from == link.to)
        fields.complain(needsTwo);
    return link;
}

practice::Edit readEdit(const QJsonArray &changes, std::optional<QString> &problem)
{
    practice::Edit edit;
    for (const QJsonValue &change : changes) {
        JsonFields fields(change.toObject(), problem);
        if (fields.has("margin")) {
            const bool isRow = fields.has("row");
            edit.margins.emplace_back(Unit(isRow ? UnitKind::Row : UnitKind::Column,
                                           fields.digit(isRow ? "row" : "column").index()),
                                      fields.digits("margin"));
        } else if (fields.has("tint")) {
            edit.drawing.tints.push_back(readTint(change.toObject(), problem));
        } else if (fields.has("link")) {
            edit.drawing.links.push_back(readLink(change.toObject(), problem));
        } else {
            edit.cells.emplace_back(fields.spot("cell"),
                                    CellNotes{fields.optionalDigit("entry"), fields.digits("centre"),
                                              fields.digits("corner"), fields.optionalDigit("colour")});
        }
    }
    return edit;
}

PracticeMove readMove(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    const Millis at = fields.duration("ms");
    const QString verb = fields.keyword("do");
    if (verb == "edit")
        return {at, readEdit(fields.array("changes"), problem)};
    if (verb == "travel")
        return {at, practice::Travel{static_cast<int>(fields.integer("steps", -PracticeGame::longestHistory,
                                                                     PracticeGame::longestHistory))}};
    if (verb == "bookmark")
        return {at, practice::Bookmark{}};
    if (verb == "hinted") {
        practice::Hinted hinted;
        const QJsonArray proved = fields.array("proved");
        for (const QJsonValue &item : proved)
            hinted.proved.push_back(readCandidate(item, problem));
        return {at, hinted};
    }
    if (verb != "wait")
        fields.complain(SaveText::tr("\"%1\" is not a move.").arg(excerptOf(verb, 40)));
    return {at, practice::Wait{}};
}

ReadResult<Puzzle> readPuzzle(PuzzleKind kind, const QString &text)
{
    if (kind != PuzzleKind::Sudoku)
        return parseBinaryPuzzles(text).map(
            [](const BinaryRecords &records) { return Puzzle(records.front().puzzle); });
    if (const std::optional<Grid> clues = Grid::fromLine(text.toStdString()))
        return *clues;
    return readError(0, SaveText::tr("The puzzle must be a Sudoku of 81 digits and dots."));
}

std::optional<QString> problemOfSaved(const Puzzle &puzzle)
{
    if (const Grid *clues = puzzle.sudoku())
        return explainUnplayable(*clues);
    // The first release had no bound, so a game that it saved gets far more patience than a new puzzle.
    const Examination examination = examine(*puzzle.binary());
    if (Budget budget(20 * stepsForSolving); examination.solutions.gaveUp) {
        if (const BinarySolutions solutions = solveWithin(budget, *puzzle.binary());
            solutions.count == 1 && !solutions.gaveUp)
            return std::nullopt;
    }
    return examination.problem;
}

SaveHeader readHeader(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    fields.requireFormat(saveFormatName, saveVersion, SaveText::tr("This is not a saved practice game."),
                         SaveText::tr("This game was saved by a newer SudoDuel. Update to open it."));
    const ReadResult<Puzzle> puzzle =
        readPuzzle(fields.named("kind", puzzleKindFromId), fields.text("puzzle"));
    if (!puzzle)
        fields.complain(puzzle.error().cause);
    else if (const std::optional<QString> reason = problemOfSaved(*puzzle))
        fields.complain(*reason);
    return {puzzle.value_or(Puzzle()), json["origin"].toString(),
            gradeFromId(json["grade"].toString().toStdString())};
}

} // namespace

PracticeGame SavedGame::play() const
{
    PracticeGame game(header.puzzle);
    for (const PracticeMove &move : moves)
        game.apply(move);
    return game;
}

int SavedGame::version() const
{
    int oldest = 1;
    for (const PracticeMove &move : moves)
        oldest = std::max(oldest, versionFor(move));
    return oldest;
}

int versionFor(const PracticeMove &move)
{
    const auto *edit = std::get_if<practice::Edit>(&move.what);
    return edit && !edit->drawing.empty() ? 2 : 1;
}

QByteArray formatLine(const SaveHeader &header, int version)
{
    const QString puzzle = header.puzzle.visit(Overloaded{
        [](const Grid &clues) { return toQString(clues.toLine()); },
        [](const BinaryPuzzle &binary) { return QString::fromUtf8(formatPuzzle(binary)); },
    });
    QJsonObject json{{"format", saveFormatName.toString()},
                     {"version", version},
                     {"kind", toQString(puzzleKindIds[indexOf(header.puzzle.kind())])},
                     {"puzzle", puzzle},
                     {"origin", header.origin}};
    if (header.knownGrade)
        json["grade"] = toQString(idOf(*header.knownGrade));
    return compactJson(json) + '\n';
}

QByteArray formatLine(const PracticeMove &move)
{
    QJsonObject json{{"ms", static_cast<qint64>(move.at.count())},
                     {"do", toQString(moveIds[move.what.index()])}};
    std::visit(Overloaded{
                   [&](const practice::Edit &edit) { json["changes"] = toJson(edit); },
                   [&](practice::Travel travel) { json["steps"] = travel.steps; },
                   [&](const practice::Hinted &hinted) {
                       QJsonArray proved;
                       for (const Candidate candidate : hinted.proved)
                           proved.append(toJson(candidate));
                       json["proved"] = proved;
                   },
                   [](const auto &) {},
               },
               move.what);
    return compactJson(json) + '\n';
}

QByteArray formatSave(const SavedGame &game)
{
    QByteArray content = formatLine(game.header, game.version());
    for (const PracticeMove &move : game.moves)
        content += formatLine(move);
    return content;
}

ReadResult<SavedGame> parseSave(const QString &text)
{
    SavedGame game;
    return readJsonLines(
               text,
               [&game](const QJsonObject &json, std::optional<QString> &problem) {
                   game.header = readHeader(json, problem);
               },
               [&game](const QJsonObject &json, std::optional<QString> &problem) {
                   game.moves.push_back(readMove(json, problem));
               })
        .map([&game] { return std::move(game); });
}

bool isNewerSave(const QString &text)
{
    const QJsonObject header = QJsonDocument::fromJson(text.section(u'\n', 0, 0).toUtf8()).object();
    return header["format"].toString() == saveFormatName && header["version"].toInt() > saveVersion;
}

} // namespace sudoduel
