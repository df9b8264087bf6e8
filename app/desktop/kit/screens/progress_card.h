#pragma once

#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

class Text;

/// Shows how far some work has come, and lets it be called off. Esc does too; both emit backRequested().
class ProgressCard : public Popup
{
    Q_OBJECT

public:
    ProgressCard(QWidget &under, const QString &title);

    /// From 0 to 1.
    void setProgress(double share);
    using Popup::dismiss;

private:
    double m_share = 0;
    QWidget *m_bar;
    Text *m_percent;
};

} // namespace sudoduel
