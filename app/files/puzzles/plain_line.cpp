#include "app/files/puzzles/plain_line.h"

#include "app/files/puzzles/cell_text.h"

#include <QRegularExpression>
#include <QUrl>

namespace sudoduel {
namespace {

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

/// Whether each # belongs to a puzzle: as its number, as its blanks, or as a sign in a grid of pencil marks.
bool hashIsContent(const QString &line)
{
    static const QRegularExpression form(R"(\A\s*(?:#\d{1,6}\W{1,3}(?=(?:[\s,|]*[\d._-]){81}))"
                                         R"(|(?=#*\d)[#\d]{81}\s*\z|\|(?:[^#]|#\d|\d#)+\|\s*\z))");
    return line.contains(form);
}

/// Where a comment starts with `mark`, or -1.
qsizetype commentIn(const QString &line, QStringView mark)
{
    const qsizetype start = line.indexOf(mark);
    if (start < 0 || (mark == u"#" && hashIsContent(line)))
        return -1;
    // In "Puzzle #3" or a link, the mark starts no comment, and a puzzle may follow.
    const QStringView before = QStringView(line).first(start);
    return spacedCells(before) || std::ranges::count_if(before, isCell) >= Cell::count ? start : -1;
}

} // namespace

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
    // The dash of an item in a list is no blank.
    if (QStringView(plain).trimmed().startsWith(u"- \""))
        plain.remove(plain.indexOf(u'-'), 1);
    for (const QStringView mark : {QStringView(u"#"), QStringView(u"//")}) {
        const qsizetype start = commentIn(plain, mark);
        if (start < 0)
            continue;
        plain.truncate(start);
        if (consistsOf(plain, u" \t\""))
            return std::nullopt;
    }
    return plain.contains(u'%') && plain.contains(u'/') ? QUrl::fromPercentEncoding(plain.toUtf8()) : plain;
}

} // namespace sudoduel
