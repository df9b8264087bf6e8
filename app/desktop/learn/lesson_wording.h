#pragma once

#include "core/learn/topic.h"

#include <QCoreApplication>

namespace sudoduel {

/// What each lesson says, in the user's language.
class LessonWording
{
    Q_DECLARE_TR_FUNCTIONS(LessonWording)

public:
    struct Lesson
    {
        /// Why it works. It uses no word that an earlier lesson has not explained.
        QString idea;
        /// What to look for in a position, and what to do then.
        QString task;
    };

    static Lesson of(Topic topic);

private:
    static Lesson ofBasic(Basic basic);
    static Lesson ofTechnique(Technique technique);
};

} // namespace sudoduel
