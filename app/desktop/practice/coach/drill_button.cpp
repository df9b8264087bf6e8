#include "app/desktop/practice/coach/drill_button.h"

#include "app/common/learning_log.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/practice/coach/coach_wording.h"

namespace sudoduel {

DrillButton::DrillButton(const LearningLog &log, QWidget &parent)
    : Button({}, &parent)
    , m_log(log)
{
    accented(theme().hintShade);
    onClick(this, [this] {
        if (m_offer)
            emit drillRequested(m_offer->topic);
    });
    connect(&log, &LearningLog::changed, this, &DrillButton::refresh);
    refresh();
}

void DrillButton::setWithheld(bool isWithheld)
{
    if (std::exchange(m_isWithheld, isWithheld) != isWithheld)
        refresh();
}

void DrillButton::setWarning(const QString &warning)
{
    m_warning = warning;
    refresh();
}

void DrillButton::refresh()
{
    m_offer = m_isWithheld ? std::nullopt : drillToOffer(m_log.progress(), m_log.today());
    if (m_offer) {
        setText(CoachWording::titleOf(*m_offer));
        setDetail(m_warning.isEmpty() ? CoachWording::reasonFor(*m_offer) : m_warning);
    }
    setVisible(m_offer.has_value());
}

} // namespace sudoduel
