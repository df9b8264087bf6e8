#pragma once

#include "app/desktop/kit/screens/screen.h"

#include <QPointer>

namespace sudoduel {

/// A card over a screen that keeps running behind it. It holds the focus until it is dismissed, which
/// Esc does; then it hands the focus back and deletes itself.
class Popup : public Screen
{
    Q_OBJECT

protected:
    /// `card` is in em.
    Popup(QWidget &under, QSizeF card);

    /// Centres `layout` on the card and shows it.
    void open(QLayout *layout, QWidget *first);
    /// Shows it with the content that it was given by setContent().
    void cover();
    void dismiss();

    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QSizeF m_card;
    QPointer<QWidget> m_hadFocus;
};

} // namespace sudoduel
