#include "app/files/save_format.h"

#include "app/files/json_fields.h"
#include "app/files/json_lines.h"
#include "app/files/puzzle_file.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

constexpr QStringView formatName = u"sudoduel-practice";
/// In the order of PracticeMove's alternatives.
constexpr std::array<std::string_view, 5> moveIds{"edit", "travel", "bookmark", "hinted", "wait"};

struct SaveText
{
    Q_DECLARE_TR_FUNCTIONS(SaveText)
};

QJsonObject toJson(Cell cell, const CellNotes &notes)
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

QJsonArray toJson(const practice::Edit &edit)
{
    QJsonArray changes;
    for (const auto &[cell, notes] : edit.cells)
        changes.append(toJson(cell, notes));
    for (const auto &[line, digits] : edit.margins)
        changes.append(QJsonObject{{line.kind() == UnitKind::Row ? "row" : "column", line.number() + 1},
                                   {"margin", toQString(digits)}});
    return changes;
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
        } else {
            edit.cells.emplace_back(fields.cell("cell"),
                                    CellNotes{fields.optionalDigit("entry"), fields.digits("centre"),
                                              fields.digits("corner"), fields.optionalDigit("colour")});
        }
    }
    return edit;
}

PracticeMove readMove(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    const Millis at(fields.integer("ms", 0, Millis(24h * 365).count()));
    const QString verb = fields.text("do");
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
        for (const QJsonValue &item : proved) {
            JsonFields candidate(item.toObject(), problem);
            hinted.proved.push_back({candidate.cell("cell"), candidate.digit("digit")});
        }
        return {at, hinted};
    }
    if (verb != "wait")
        fields.complain(SaveText::tr("\"%1\" is not a move.").arg(verb.left(40)));
    return {at, practice::Wait{}};
}

SaveHeader readHeader(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    if (json["format"].toString() != formatName)
        fields.complain(SaveText::tr("This is not a saved practice game."));
    if (fields.integer("version", 1, std::numeric_limits<int>::max()) > saveVersion)
        fields.complain(SaveText::tr("This game was saved by a newer SudoDuel. Update to open it."));
    const std::optional<Grid> clues = Grid::fromLine(fields.text("puzzle").toStdString());
    if (!clues || fields.text("kind") != "sudoku")
        fields.complain(SaveText::tr("The puzzle must be a Sudoku of 81 digits and dots."));
    else if (const std::optional<QString> reason = explainUnplayable(*clues))
        fields.complain(*reason);
    return {clues.value_or(Grid()), json["origin"].toString()};
}

} // namespace

PracticeGame SavedGame::play() const
{
    PracticeGame game(header.clues);
    for (const PracticeMove &move : moves)
        game.apply(move);
    return game;
}

QByteArray formatLine(const SaveHeader &header)
{
    return compactJson({{"format", formatName.toString()},
                        {"version", saveVersion},
                        {"kind", "sudoku"},
                        {"puzzle", toQString(header.clues.toLine())},
                        {"origin", header.origin}})
           + '\n';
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
                       for (const auto &[cell, digit] : hinted.proved)
                           proved.append(
                               QJsonObject{{"cell", toQString(cell.name())}, {"digit", digit.value()}});
                       json["proved"] = proved;
                   },
                   [](const auto &) {},
               },
               move.what);
    return compactJson(json) + '\n';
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
    return header["format"].toString() == formatName && header["version"].toInt() > saveVersion;
}

} // namespace sudoduel
