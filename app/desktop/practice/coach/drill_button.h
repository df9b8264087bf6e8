#pragma once

#include "app/desktop/kit/widgets/button.h"
#include "core/learn/coach.h"

namespace sudoduel {

class LearningLog;

/// Offers the drill that would help most today, and is hidden while there is none.
class DrillButton : public Button
{
    Q_OBJECT

public:
    /// The log must outlive it. It has a parent from the start, so that it never shows as a window.
    DrillButton(const LearningLog &log, QWidget &parent);

    /// Hides it whatever is on offer.
    void setWithheld(bool isWithheld);
    /// Says this instead of the reason for the offer.
    void setWarning(const QString &warning);

signals:
    void drillRequested(sudoduel::Topic topic);

private:
    void refresh();

    const LearningLog &m_log;
    std::optional<DrillOffer> m_offer;
    QString m_warning;
    bool m_isWithheld = false;
};

} // namespace sudoduel
