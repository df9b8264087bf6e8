#include "app/desktop/practice/coach/coach_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/practice/hints/technique_wording.h"

namespace sudoduel {
namespace {

constexpr Millis leastLossWorthTelling = 10s;

} // namespace

QString CoachWording::nameOf(Topic topic)
{
    if (const std::optional<Technique> technique = topic.technique())
        return TechniqueWording::nameOf(*technique);
    return std::array{tr("The rules"),
                      tr("Last cell"),
                      tr("Hidden single in a box"),
                      tr("Hidden single in a line"),
                      tr("Naked single"),
                      tr("Pencil marks"),
                      tr("Links")}[indexOf(*topic.basic())];
}

QStringList CoachWording::summaryOf(std::span<const Need> needs, int mostListed)
{
    QStringList items;
    for (const Need &need : needs) {
        if (need.moves > 0) {
            //: %1 is a technique, and %2 how many moves needed it.
            items.prepend(tr("%1 ×%2").arg(nameOf(need.topic), QString::number(need.moves)));
        }
    }
    if (items.isEmpty())
        return {};
    if (items.size() > mostListed)
        items = items.first(mostListed) << tr("and easier steps");
    //: Between the items of a list.
    QStringList sentences{tr("The moves needed: %1.").arg(items.join(tr(", ")))};
    if (const Need worst = std::ranges::max(needs, {}, &Need::lost); worst.lost >= leastLossWorthTelling) {
        //: %1 is a technique, and %2 a time such as 1:20.
        sentences << tr("Most time lost: %1, about %2.").arg(nameOf(worst.topic), Wording::clock(worst.lost));
    }
    return sentences;
}

QString CoachWording::titleOf(const DrillOffer &offer)
{
    //: A button. %1 is a technique.
    return tr("Drill: %1").arg(nameOf(offer.topic));
}

QString CoachWording::reasonFor(const DrillOffer &offer)
{
    return std::array{tr("This has cost you hints or time lately"), tr("This was shaky last time"),
                      tr("A few positions to keep it fresh")}[indexOf(offer.reason)];
}

} // namespace sudoduel
