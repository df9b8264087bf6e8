#pragma once

#include "app/desktop/screens/screen.h"

namespace sudoduel {

/// A question over a screen that keeps running behind it. It deletes itself when answered; Esc and
/// the first button answer no.
class Overlay : public Screen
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

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void dismiss();

    Button *m_no;
    Button *m_yes;
};

} // namespace sudoduel
