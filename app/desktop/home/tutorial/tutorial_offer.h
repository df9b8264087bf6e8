#pragma once

#include "app/desktop/kit/widgets/button.h"

namespace sudoduel {

/// The large button by which the coach offers the tutorial in the menu.
class TutorialOffer : public Button
{
    Q_OBJECT

public:
    TutorialOffer();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sudoduel
