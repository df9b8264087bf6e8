#include "app/desktop/practice/check_message.h"

#include <QLocale>

namespace sudoduel {

QString CheckMessage::listOf(const SpotSet &spots)
{
    constexpr int mostNamed = 12;
    if (spots.size() > mostNamed)
        return tr("%n cell(s)", nullptr, spots.size());
    QStringList names;
    for (const Spot spot : spots.list())
        names.append(QString::fromStdString(spot.name()));
    return QLocale().createSeparatedList(names);
}

Message CheckMessage::ofMistakes(const PracticeGame &game)
{
    const QString marks = tr("The centre marks leave out the answer in %1.").arg(listOf(game.wrongMarks()));
    if (game.wrongEntries().empty())
        return {tr("Some marks are wrong"),
                {marks, tr("Rewind goes back to just before that. Repair puts every candidate back there.")}};
    Message message{tr("%n wrong entries", nullptr, game.wrongEntries().size()),
                    {tr("Rewind goes back to just before the first of them. Repair removes them, with "
                        "whatever rested on them, and keeps the rest.")}};
    if (!game.wrongMarks().empty())
        message.paragraphs.append(marks);
    return message;
}

Message CheckMessage::ofSweep(PracticeController::Sweep kind, const Sheet &before, const Sheet &after)
{
    using enum PracticeController::Sweep;
    if (before == after) {
        return {tr("Nothing changed"),
                {kind == FillMarks
                     ? tr("Every empty cell has its marks. Those that you ruled out yourself stay out.")
                 : kind == ReturnToBookmark ? tr("You are at the bookmark.")
                                            : tr("Everything that you have entered is right.")}};
    }

    SpotSet removed;
    SpotSet entered;
    SpotSet marked;
    for (const Spot spot : spotsWithin(Spot::largestSide)) {
        const CellNotes &old = before.cells[spot];
        const CellNotes &now = after.cells[spot];
        if (old.entry != now.entry)
            (now.entry ? entered : removed).insert(spot);
        else if (!now.entry && (old.centre != now.centre || old.corner != now.corner))
            marked.insert(spot);
    }
    Message message{std::array{tr("Marks filled in"), tr("Rewound"), tr("Repaired"),
                               tr("Back at the bookmark")}[indexOf(kind)],
                    {}};
    for (const auto &[spots, sentence] : {std::pair{removed, tr("Entries removed: %1.")},
                                          {entered, tr("Entries put back: %1.")},
                                          {marked, tr("Marks changed: %1.")}}) {
        if (!spots.empty())
            message.paragraphs.append(sentence.arg(listOf(spots)));
    }
    return message;
}

} // namespace sudoduel
