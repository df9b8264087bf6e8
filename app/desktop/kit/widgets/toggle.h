#pragma once

#include "app/desktop/kit/widgets/button.h"

namespace sudoduel {

/// A checkable button that is drawn as a switch.
class Toggle : public Button
{
    Q_OBJECT

public:
    explicit Toggle(const QString &text, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace sudoduel
