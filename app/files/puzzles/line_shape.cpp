#include "app/files/puzzles/line_shape.h"

#include "app/files/puzzles/line_puzzles.h"

#include <QRegularExpression>

#include <algorithm>

namespace sudoduel {
namespace {

/// A line of fewer cells than this is taken for a number.
constexpr int shortestDamagedRow = 4;

/// Programs write a blank as null, None or -1, and in a list as an empty string.
void spellBlanksAsZeros(QString &line)
{
    static const QRegularExpression word(
        R"((?i)(?<![^\s,;|\[({"'])(?:null|none|nil|undefined|-1)(?![^\s,;|\])}"']))");
    static const QRegularExpression string(R"((?<![^\s,\[({])(["']) ?\1(?![^\s,\])}]))");
    line.replace(word, "0");
    if (line.contains(u'[') || line.contains(u'{') || line.contains(u'\''))
        line.replace(string, "0");
}

/// Fields of one cell each, as a spreadsheet or a Markdown table has them.
std::optional<Cells> sheetCells(QStringView line, QChar separator)
{
    if (separator == u'|') {
        line = line.trimmed();
        const qsizetype bars = line.count(u'|');
        if ((bars == 10 || bars == 11) && line.startsWith(u'|') && line.endsWith(u'|'))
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
    for (QStringView word : wordsOf(line, spacingSigns)) {
        const bool isEntry = word.size() == 2 && word.startsWith(u'u');
        word = word.sliced(isEntry ? 1 : 0);
        const std::optional<DigitSet> digits = digitsIn(word);
        if (const std::optional<CellText> cell = word.size() == 9 ? std::nullopt : cellInField(word))
            cells.push_back({cell->digit, isEntry, {}});
        else if (digits && digits->size() == word.size() && (word.size() < 9 || std::ranges::is_sorted(word)))
            cells.push_back({std::nullopt, false, *digits});
        else
            return std::nullopt;
    }
    return cells;
}

/// Pencil marks as a solver or a forum shows a step: *149 or A14 for its cells, and 67-8 for what it removes.
std::optional<Cells> annotatedCells(QString line)
{
    static const QRegularExpression marks(R"(\d-?\d)");
    static const QRegularExpression note(
        R"((?<![^\s|])[A-Za-z]{1,2}(?=[-(\[]?\d)|(?<=\d)[A-Za-z]{1,2}\b|[*#@^+<>()\[\]]|-(?=\d))");
    if (!line.contains(marks) || line.contains(u"--"))
        return std::nullopt;
    const std::optional<Cells> cells = pencilCells(line.remove(note));
    // Without bars, only a wide gap tells it from nine groups of a puzzle whose blanks are stars.
    return cells && cells->size() == 9 && (line.contains(u'|') || line.contains(u"  ")) ? cells
                                                                                        : std::nullopt;
}

/// Cells that are known by where they stand, as their blanks are spaces. Each has an equal share of the text.
std::optional<Cells> placedCells(QStringView text, qsizetype count)
{
    Cells cells(count);
    for (qsizetype index = 0; index < text.size(); ++index) {
        CellText &cell = cells[index * count / text.size()];
        if (text[index] == u' ')
            continue;
        if (!isClue(text[index]) || cell.digit)
            return std::nullopt;
        cell = cellFrom(text[index]);
    }
    return cells;
}

/// The same in three boxes between bars. The outer bars may be missing, and the spaces at the end.
std::optional<Cells> boxedCells(QStringView line)
{
    QList<QStringView> boxes = line.split(u'|');
    if (boxes.size() == 5 && boxes.first().trimmed().isEmpty() && boxes.last().trimmed().isEmpty())
        boxes = boxes.sliced(1, 3);
    const qsizetype width = boxes.value(1).size();
    if (boxes.size() != 3 || width < 3 || boxes[0].size() < std::max<qsizetype>(width - 1, 3)
        || !line.contains(u' '))
        return std::nullopt;
    const QString last = boxes[2].toString().leftJustified(width);
    const QString all = boxes[0].toString().rightJustified(width) + boxes[1].toString() + last;
    const QStringView inner = QStringView(all).sliced(all.size() - last.size() - 2 * width, 3 * width);
    return inner.trimmed().size() == all.trimmed().size() ? placedCells(inner, 9) : std::nullopt;
}

std::optional<LineShape> shapeOfCells(const std::optional<Cells> &cells, int number)
{
    if (cells && cells->size() == Cell::count)
        return recordsOf(*cells, number);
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
        if (cells && countDigits(*cells) < fewestClues)
            return TextRow{onlySeparators ? TextRow::Kind::MaybeBlank : TextRow::Kind::Certain, *cells, true,
                           number};
    }
    return std::nullopt;
}

std::optional<LineShape> shapeWithSpacesForBlanks(QStringView line, int number)
{
    using enum TextRow::Kind;
    if (const std::optional<Cells> cells = boxedCells(line); cells && countDigits(*cells) < 9)
        return TextRow{countDigits(*cells) == 0 ? MaybeBlank : Certain, *cells, true, number, {}, true};
    if (!line.contains(u' ') || line.trimmed().isEmpty())
        return std::nullopt;
    if (const auto cells = line.size() == 9 || line.size() == 17 ? placedCells(line, 9) : std::nullopt;
        cells && countDigits(*cells) < 9)
        return TextRow{MaybeTitle, *cells, false, number, {}, true};
    const auto cells = line.size() == Cell::count ? placedCells(line, Cell::count) : std::nullopt;
    const bool isPuzzle =
        cells && countDigits(*cells) >= fewestClues && line.contains(u"  ") && wordsOf(line, u" ").size() > 9;
    return isPuzzle ? shapeOfCells(cells, number) : std::nullopt;
}

/// Nine dots are a row of blanks. Nine dashes may be one; any other line of strokes is a rule.
std::optional<LineShape> shapeOfRule(QStringView line, int number)
{
    if (!consistsOf(line, strokeSigns))
        return std::nullopt;
    const std::optional<Cells> cells = spacedCells(line);
    if (cells && line.count(u'.') == std::ssize(*cells) && shapeOfCells(cells, number))
        return shapeOfCells(cells, number);
    if (cells && cells->size() == 9)
        return TextRow{TextRow::Kind::MaybeBlank, *cells, false, number};
    return Decoration{};
}

/// Ratings, dates and times are made of the same signs as cells. So is a header of 81 numbered columns.
std::optional<LineShape> shapeOfNote(const QString &line, int number)
{
    static const QRegularExpression note(
        R"(\A[\s\[("]*(?:(?:\d{1,4}[-./]\d\d?[-./]\d{1,4}|\d\d?(?::\d\d){1,2}|\d{1,3}\.\d{1,3}))"
        R"((?:[\s,;/"\])]+|\z)){1,6}\z|\b78\W+79\W+80\b)");
    if (line.size() > 1000 || !line.contains(note))
        return std::nullopt;
    const std::optional<Cells> cells = spacedCells(line);
    if (cells && cells->size() == 9)
        return TextRow{TextRow::Kind::MaybeTitle, *cells, false, number};
    return Title{};
}

/// Nine cells with a number or words before them, or words after them.
std::optional<LineShape> shapeOfLabelledRow(const QString &line, int number)
{
    const auto after = [](const QString &label) {
        return QRegularExpression(R"(\A(?:)" + label
                                  + R"()(?<cells>.*?)(?:\|\s*\d\s*\z|[\s|,(]"?\pL(?<![xX])|\z))");
    };
    static const std::array forms{
        QRegularExpression(R"(\A(?<label>[^,;\t]+)(?<separator>[,;\t])(?<cells>.*)\z)"),
        after(R"([\s|(]*0?(?<label>\d)[.):]?[\s|,;])"), // 1.
        after(R"([^:=]*[:=])"),                         // Row 1:
        after(R"([^\[{]*[\[{])"),                       // array([
        after(R"(\W*\pL\w* \d[.)]?\s)"),                // Row 1
        after(R"(\W*\pL\w*[.)]?[\s|])"),                // r1
        after(R"([\s>]*)")};
    for (const QRegularExpression &form : forms) {
        const QRegularExpressionMatch match = form.match(line);
        const QStringView body = match.capturedView(u"cells");
        const QStringView separator = match.capturedView(u"separator");
        std::optional<Cells> cells = separator.isEmpty() ? pencilCells(body) : sheetCells(body, separator[0]);
        if (separator.isEmpty() && (!cells || cells->size() != 9))
            cells = spacedCells(body);
        if (cells && cells->size() == 9)
            return TextRow{TextRow::Kind::MaybeTitle, *cells, !separator.isEmpty(), number,
                           match.captured("label")};
    }
    return std::nullopt;
}

/// The one field that keeps it from being a sheet's row, if there is just one.
QStringView strayFieldIn(QStringView line)
{
    std::vector<QStringView> strays;
    int digits = 0;
    for (const QStringView field : wordsOf(line, u",;\t")) {
        if (const std::optional<CellText> cell = cellInField(field))
            digits += cell->digit ? 1 : 0;
        else
            strays.push_back(field);
    }
    return strays.size() == 1 && digits >= 2 ? strays.front() : QStringView();
}

/// What is left when a line is no row and holds no puzzle.
ReadResult<LineShape> shapeOfText(const QString &line, const std::optional<Cells> &cells, int number)
{
    // No id has two dots together, and none that is so long has so many zeros.
    static const QRegularExpression cutOff(
        R"(\A\s*(?=\S*[2-9]\S*[2-9])(?:(?=\S*\.\.)[\d.]{13,}|(?=(?:[1-9]*0){8})\d{17,})\s*\z)");
    if (cells && line.contains(cutOff))
        return readError(number, describeCellCount(std::ssize(*cells)));
    if (cells && cells->empty())
        return Decoration{};
    if (const QStringView stray = strayFieldIn(line); !stray.isEmpty())
        return Title{describeStranger(stray)};
    if (cells && std::ssize(*cells) >= shortestDamagedRow)
        return Title{PuzzleText::tr("This row has %1 cells, not nine.").arg(cells->size())};
    qsizetype inWords = 0;
    for (const QStringView word : wordsOf(line, spacingSigns))
        inWords += std::ranges::all_of(word, isCell) ? word.size() : 0;
    return Title{{}, cells || inWords >= 9 || (widthOf(line) >= 9 && std::ranges::any_of(line, isCell))};
}

/// Lines that are known at a glance.
std::optional<LineShape> evidentShapeOf(const QString &line, int number)
{
    if (line.trimmed().isEmpty() && !line.contains(u'\t'))
        return TextRow{TextRow::Kind::Empty, {}, false, number};
    if (auto shape = shapeWithSpacesForBlanks(line, number))
        return shape;
    if (const auto lone =
            line.contains(u'\t') || line.trimmed().size() == 9 ? std::nullopt : cellInField(line))
        return TextRow{TextRow::Kind::Lone, {*lone}, false, number};
    if (auto shape = shapeOfSheetLine(line, number))
        return shape;
    if (auto shape = shapeOfRule(line, number))
        return shape;
    return shapeOfNote(line, number);
}

} // namespace

ReadResult<LineShape> shapeOf(QString line, int number)
{
    const auto asShape = [](const PuzzleRecords &records) { return LineShape(records); };
    spellBlanksAsZeros(line);
    if (const auto shape = evidentShapeOf(line, number))
        return *shape;
    if (const ReadResult<PuzzleRecords> ids = parseSoloIds(line, number); !ids || !ids->empty())
        return ids.map(asShape);
    if (const std::optional<PuzzleRecord> position = parseHodokuLine(line, number))
        return PuzzleRecords{*position};

    // Rows may be lettered down the side.
    const QStringView trimmed = QStringView(line).trimmed();
    const bool lettered =
        trimmed.size() > 9 && trimmed[0] >= u'A' && trimmed[0] <= u'J' && spacingSigns.contains(trimmed[1]);
    const QStringView body = trimmed.sliced(lettered ? 1 : 0);
    if (const auto shape = shapeOfCells(pencilCells(body), number))
        return *shape;
    // A number and a puzzle that lacks a cell must not add up to a whole one.
    const std::vector<QStringView> words = wordsOf(body, spacingSigns);
    const bool isSplit =
        words.size() == 3 || std::ranges::all_of(words, [](QStringView word) { return word.size() < 27; });
    const std::optional<Cells> cells = spacedCells(body);
    if (const auto shape = shapeOfCells(cells, number); shape && isSplit)
        return *shape;
    if (const auto shape = shapeOfCells(annotatedCells(body.toString()), number))
        return *shape;

    const ReadResult<PuzzleRecords> whole = puzzlesOnLine(line, number);
    if (whole && !whole->empty())
        return whole.map(asShape);
    static const QRegularExpression rounded(R"(\d[.,]?\d*[Ee]\+[4-8]\d\b)");
    if (line.contains(u'+') && line.contains(rounded))
        return readError(
            number,
            PuzzleText::tr("A spreadsheet has rounded this puzzle to a number. Save its column as text."));
    if (const auto shape = shapeOfLabelledRow(line, number))
        return *shape;
    return whole.and_then([&](const PuzzleRecords &) { return shapeOfText(line, cells, number); });
}

qsizetype widthOf(QStringView line)
{
    const std::vector<QStringView> words = wordsOf(line, spacingSigns);
    if (words.empty() || std::ranges::max(words, {}, &QStringView::size).size() <= 2) {
        const qsizetype separators =
            line.contains(u'[') ? 0 : std::max({line.count(u','), line.count(u';'), line.count(u'\t')});
        return separators > 0 ? separators + 1 : std::ssize(words);
    }
    const qsizetype length = words.front().size();
    return std::ranges::count(words, length, &QStringView::size) == std::ssize(words)
               ? length * std::ssize(words)
               : 0;
}

} // namespace sudoduel
