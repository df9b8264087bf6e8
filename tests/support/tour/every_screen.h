#pragma once

#include "tests/support/tour/home_tour.h"
#include "tests/support/tour/match_tour.h"
#include "tests/support/tour/meeting_tour.h"
#include "tests/support/tour/practice_tour.h"

namespace sudoduel::test {

inline void tourEveryScreen(QSize size, const Look &look, Language language, const Tour::Visitor &visit)
{
    HomeTour(size, look, language, visit).run();
    MeetingTour(size, look, language, visit).run();
    MatchTour(size, look, language, visit).run();
    PracticeTour(size, look, language, visit).run();
}

} // namespace sudoduel::test
