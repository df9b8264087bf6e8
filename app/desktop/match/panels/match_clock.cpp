#include "app/desktop/match/panels/match_clock.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/panels/time_warning.h"

namespace sudoduel {

MatchClock::MatchClock()
    : Text({}, 3.7)
{
    centred();
    // Sized by its column alone, so that new text repaints nothing else.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void MatchClock::setView(const SeatView &view)
{
    const Millis now = std::clamp(view.outcome ? view.outcome->at : view.now, 0ms, view.limit);
    const std::optional<Millis> deadline = view.deadline();
    const Millis shown =
        deadline ? std::chrono::ceil<std::chrono::seconds>(std::max(*deadline - now, 0ms)) : now;
    setText(Wording::clock(shown));
    setColour(deadline && shown <= timeWarning ? theme().cursor : theme().chalk);
}

} // namespace sudoduel
