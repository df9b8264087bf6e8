#include "app/files/puzzles/line_shape.h"

#include <QRegularExpression>

#include <algorithm>

namespace sudoduel {
namespace {

using Cells = std::vector<CellText>;

constexpr QStringView blanks = u".0xX*_-?";
constexpr QStringView strokes = u"-_*=+|!:.'~ \t";
/// What may stand between the cells of a row.
constexpr QStringView spacing = u" \t|!:[](){}\"',;/\\";
/// A run of cells this long is a damaged puzzle, not an id or a date.
constexpr int longestId = 24;

bool isCell(QChar character)
{
    return (character >= u'1' && character <= u'9') || blanks.contains(character);
}

bool consistsOf(QStringView text, QStringView allowed)
{
    return std::ranges::all_of(text, [allowed](QChar character) { return allowed.contains(character); });
}

CellText cellFrom(QChar character)
{
    return {Digit::checked(character.unicode() - u'0')};
}

/// Nothing if the text holds more than cells and spacing.
std::optional<Cells> spacedCells(QStringView text)
{
    Cells cells;
    for (const QChar character : text) {
        if (isCell(character))
            cells.push_back(cellFrom(character));
        else if (!spacing.contains(character))
            return std::nullopt;
    }
    return cells;
}

PuzzleRecord recordOf(const Cells &cells, int line)
{
    PerCell<CellText> all;
    std::ranges::copy(cells, all.values.begin());
    return recordOf(all, line);
}

/// The words of 81 cells. Beside a puzzle, a full grid is its solution.
ReadResult<PuzzleRecords> wholePuzzlesIn(QStringView line, int number)
{
    PuzzleRecords found;
    for (const QStringView word : wordsOf(line, u" \t,;|:=\"'`[](){}")) {
        const auto cells = std::ranges::count_if(word, isCell);
        if (cells == Cell::count && word.size() == Cell::count) {
            found.push_back(recordOf(*spacedCells(word), number));
        } else if (cells > longestId && cells * 10 >= word.size() * 9 && !consistsOf(word, strokes)) {
            const auto *stranger = std::ranges::find_if_not(word, isCell);
            if (stranger != word.end())
                return readError(number,
                                 PuzzleText::tr("\"%1\" is neither a digit nor a blank.").arg(*stranger));
            return readError(number, PuzzleText::tr("This puzzle has %1 cells, not 81.").arg(cells));
        }
    }
    const auto isFull = [](const PuzzleRecord &record) { return record.clues.emptyCells().empty(); };
    if (!std::ranges::all_of(found, isFull))
        std::erase_if(found, isFull);
    return found;
}

std::optional<CellText> cellInField(QStringView field)
{
    field = field.trimmed();
    if (field.size() >= 2 && field.front() == u'"' && field.back() == u'"')
        field = field.sliced(1, field.size() - 2).trimmed();
    // A spreadsheet may write 5 as 5.0 or 5E+00.
    if (field.size() > 2 && field[0].isDigit() && !field[1].isDigit()
        && consistsOf(field.sliced(1), u".0Ee+"))
        field.truncate(1);
    if (field.isEmpty())
        return CellText{};
    return field.size() == 1 && isCell(field[0]) ? std::optional(cellFrom(field[0])) : std::nullopt;
}

/// Fields of one cell each, as a spreadsheet or a Markdown table has them.
std::optional<Cells> sheetCells(QStringView line, QChar separator)
{
    if (separator == u'|') {
        line = line.trimmed();
        if (line.count(u'|') == 10 && line.startsWith(u'|') && line.endsWith(u'|'))
            line = line.sliced(1, line.size() - 2);
    }
    if (line.count(separator) < (separator == u'|' ? 8 : 1))
        return std::nullopt;
    Cells cells;
    for (const QStringView field : line.tokenize(separator)) {
        const std::optional<CellText> cell = cellInField(field);
        if (!cell)
            return std::nullopt;
        cells.push_back(*cell);
    }
    return cells;
}

/// Groups of rising digits. One digit is a clue, or an entry after 'u'; several are marks.
std::optional<Cells> pencilCells(QStringView line)
{
    Cells cells;
    for (QStringView word : wordsOf(line, spacing)) {
        const bool isEntry = word.size() == 2 && word.startsWith(u'u');
        word = word.sliced(isEntry ? 1 : 0);
        const std::optional<DigitSet> digits = digitsIn(word);
        if (word.size() == 1 && isCell(word[0]))
            cells.push_back({cellFrom(word[0]).digit, isEntry});
        else if (digits && digits->size() == word.size() && (word.size() < 9 || std::ranges::is_sorted(word)))
            cells.push_back({std::nullopt, false, *digits});
        else
            return std::nullopt;
    }
    return cells;
}

std::optional<LineShape> shapeOfCells(const std::optional<Cells> &cells, int number)
{
    if (cells && cells->size() == Cell::count)
        return PuzzleRecords{recordOf(*cells, number)};
    if (cells && cells->size() == 9)
        return TextRow{TextRow::Kind::Certain, *cells, false, number};
    return std::nullopt;
}

std::optional<LineShape> shapeOfSheetLine(QStringView line, int number)
{
    for (const QChar separator : QStringView(u",;\t|")) {
        const std::optional<Cells> cells = sheetCells(line, separator);
        if (cells && cells->size() == Cell::count)
            return shapeOfCells(cells, number);
        const bool onlySeparators = consistsOf(line, u",;\t| \"") || consistsOf(line, u"|- ");
        if (cells)
            return TextRow{onlySeparators ? TextRow::Kind::MaybeBlank : TextRow::Kind::Certain, *cells, true,
                           number};
    }
    return std::nullopt;
}

QString strayFieldIn(QStringView line)
{
    QStringList strays;
    int digits = 0;
    for (const QStringView field : wordsOf(line, u",;\t")) {
        if (const std::optional<CellText> cell = cellInField(field))
            digits += cell->digit ? 1 : 0;
        else
            strays.append(field.left(longestId).toString());
    }
    return strays.size() == 1 && digits >= 2 ? strays.first() : QString();
}

/// Nine dots are a row of blanks. Nine dashes may be one; any other line of strokes is a rule.
std::optional<LineShape> shapeOfRule(QStringView line, int number)
{
    if (!consistsOf(line, strokes))
        return std::nullopt;
    const std::optional<Cells> cells = spacedCells(line);
    if (cells && line.count(u'.') == std::ssize(*cells) && shapeOfCells(cells, number))
        return shapeOfCells(cells, number);
    if (cells && cells->size() == 9)
        return TextRow{TextRow::Kind::MaybeBlank, *cells, false, number};
    return Decoration{};
}

QChar plainCharacter(QChar character)
{
    const char16_t code = character.unicode();
    if (QStringView(u"·•∙⋅・。□").contains(character))
        return u'.';
    if (QStringView(u"│┃║┆┊¦").contains(character))
        return u'|';
    if (code >= 0x2500 && code <= 0x257f)
        return u'=';
    if (character.category() == QChar::Punctuation_Dash || code == 0x2212)
        return u'-';
    if (character.category() == QChar::Punctuation_InitialQuote
        || character.category() == QChar::Punctuation_FinalQuote)
        return u'"';
    return character.isDigit() ? QChar(u'0' + character.digitValue()) : character;
}

} // namespace

std::vector<QStringView> wordsOf(QStringView line, QStringView separators)
{
    std::vector<QStringView> words;
    for (qsizetype start = 0, end = 0; end <= line.size(); ++end) {
        if (end < line.size() && !separators.contains(line[end]))
            continue;
        if (end > start)
            words.push_back(line.sliced(start, end - start));
        start = end + 1;
    }
    return words;
}

std::optional<DigitSet> digitsIn(QStringView text)
{
    DigitSet digits;
    for (const QChar character : text) {
        const std::optional<Digit> digit = cellFrom(character).digit;
        if (!digit)
            return std::nullopt;
        digits.insert(*digit);
    }
    return digits;
}

std::optional<QString> plainLine(QStringView line)
{
    QString plain = line.toString();
    if (std::ranges::any_of(line, [](QChar character) { return character < u' ' || character > u'~'; })) {
        plain = plain.normalized(QString::NormalizationForm_KC);
        plain.removeIf([](QChar character) {
            return character.category() == QChar::Other_Format || (character < u' ' && character != u'\t');
        });
        std::ranges::transform(plain, plain.begin(), plainCharacter);
    }
    for (const QStringView mark : {QStringView(u"#"), QStringView(u"//")}) {
        const qsizetype start = plain.indexOf(mark);
        if (start < 0)
            continue;
        const QStringView before = QStringView(plain).first(start);
        if (consistsOf(before, u" \t\""))
            return std::nullopt;
        // In "Puzzle #3" or a link, the mark starts no comment, and a puzzle may follow.
        if (std::ranges::count_if(before, isCell) >= (spacedCells(before) ? 1 : Cell::count)
            || consistsOf(before, spacing))
            plain.truncate(start);
    }
    return plain;
}

ReadResult<LineShape> shapeOf(const QString &line, int number)
{
    const QStringView trimmed = QStringView(line).trimmed();
    if (trimmed.isEmpty() && !line.contains(u'\t'))
        return TextRow{TextRow::Kind::Empty, {}, false, number};
    if (const std::optional<CellText> lone = cellInField(line); lone && !line.contains(u'\t'))
        return TextRow{TextRow::Kind::Lone, {*lone}, false, number};
    if (const auto shape = shapeOfSheetLine(line, number))
        return *shape;
    if (const auto shape = shapeOfRule(line, number))
        return *shape;
    if (const std::optional<ReadResult<Grid>> id = parseSoloId(line, number))
        return id->map(
            [number](const Grid &clues) { return LineShape(PuzzleRecords{{clues, number, nullptr}}); });

    // Rows may be lettered down the side.
    const bool lettered =
        trimmed.size() > 9 && trimmed[0] >= u'A' && trimmed[0] <= u'J' && spacing.contains(trimmed[1]);
    const QStringView body = trimmed.sliced(lettered ? 1 : 0);
    if (const auto shape = shapeOfCells(pencilCells(body), number))
        return *shape;
    const ReadResult<PuzzleRecords> whole = wholePuzzlesIn(line, number);
    const std::optional<Cells> cells = spacedCells(body);
    if (const auto shape = shapeOfCells(cells, number);
        shape && (whole || wordsOf(body, spacing).size() == 3))
        return *shape;
    static const QRegularExpression rounded(R"(\d[.,]?\d*[Ee]\+[4-8]\d\b)");
    if ((!whole || whole->empty()) && line.contains(rounded))
        return readError(
            number,
            PuzzleText::tr("A spreadsheet has rounded this puzzle to a number. Save its column as text."));
    if (!whole || !whole->empty())
        return whole.map([](const PuzzleRecords &records) { return LineShape(records); });

    if (cells && std::ssize(*cells) > longestId)
        return readError(number, PuzzleText::tr("This puzzle has %1 cells, not 81.").arg(cells->size()));
    if (cells && cells->empty())
        return Decoration{};
    return Title{cells ? std::optional(static_cast<int>(cells->size())) : std::nullopt, strayFieldIn(line)};
}

} // namespace sudoduel
