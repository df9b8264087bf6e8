#pragma once

#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

/// Asks for one row of a list that may be long. Esc and the button choose none.
class PickCard : public Popup
{
    Q_OBJECT

public:
    /// Each row has two columns.
    PickCard(QWidget &under, const QString &title, const QList<QStringList> &rows);

signals:
    void chosen(int row);
};

} // namespace sudoduel
