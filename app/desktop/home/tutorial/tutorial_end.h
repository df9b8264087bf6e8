#pragma once

#include "app/desktop/kit/screens/popup.h"
#include "core/people/pace.h"

namespace sudoduel {

/// Tells the first pace over the finished grid, and leads on to the ladder.
class TutorialEnd : public Popup
{
    Q_OBJECT

public:
    TutorialEnd(QWidget &under, Pace pace);

signals:
    void ladderRequested();
};

} // namespace sudoduel
