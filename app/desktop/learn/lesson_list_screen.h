#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "core/learn/coach.h"

namespace sudoduel {

/// Every lesson with how far the player has come in it, under the one thing that is best done next.
class LessonListScreen : public Screen
{
    Q_OBJECT

public:
    LessonListScreen(const LearningProgress &progress, const std::optional<DrillOffer> &offer);

signals:
    void lessonRequested(sudoduel::Topic topic);
    void drillRequested(sudoduel::Topic topic);

private:
    Button *offerButton(const DrillOffer &offer, bool isLessonDone);
    Button *nextLessonButton(Topic topic, bool isTheFirstStep);
    static QString standingOf(const TopicProgress &progress);
};

} // namespace sudoduel
