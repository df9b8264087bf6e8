#pragma once

#include "core/learn/coach.h"
#include "core/learn/needs.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a game needed and which drill is on offer, in the user's language.
class CoachWording
{
    Q_DECLARE_TR_FUNCTIONS(CoachWording)

public:
    static QString nameOf(Topic topic);
    /// A sentence that lists what the moves needed, the hardest first, and one on what cost most. Either is
    /// left out if there is nothing to say. A list of more than `mostListed` is cut short.
    static QStringList summaryOf(std::span<const Need> needs, int mostListed = Topic::count);
    static QString titleOf(const DrillOffer &offer);
    static QString reasonFor(const DrillOffer &offer);
};

} // namespace sudoduel
