#pragma once

#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

/// Asks for one of a few things. Esc and the last button choose none.
class ChoiceCard : public Popup
{
    Q_OBJECT

public:
    ChoiceCard(QWidget &under, const QString &title, const QStringList &choices);

signals:
    void chosen(int index);
};

} // namespace sudoduel
