#pragma once

#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

/// A question with two answers. Esc and the first button answer no.
class Overlay : public Popup
{
    Q_OBJECT

public:
    struct Texts
    {
        QString title;
        QString message;
        QString no;
        QString yes;
    };

    Overlay(QWidget &under, const Texts &texts);

signals:
    void accepted();
    void declined();
};

} // namespace sudoduel
