#pragma once

#include <QWidget>

class QLayout;

namespace sudoduel {

class Button;
struct PadEvent;

/// Fills the window with a blackboard. Esc goes back, and the arrow keys move the focus by position.
/// A screen only shows things and says what the user asked for; it never picks the next screen.
class Screen : public QWidget
{
    Q_OBJECT

public:
    Screen();

    /// Whether the screen has taken a controller's event for itself; if not, it works as a key.
    virtual bool handlePad(const PadEvent &) { return false; }

signals:
    void backRequested();

protected:
    /// Centres `layout` in a column `width` em wide, and starts the focus on `first`.
    void setContent(QLayout *layout, double width, QWidget *first);
    /// A heading, which also names the screen, with a button that goes back.
    QLayout *titleRow(const QString &title, const QString &backText = {});

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    /// Qt's own order would pass through the screen itself, and so back to where its focus starts.
    bool focusNextPrevChild(bool next) override;

private:
    QList<QWidget *> focusStops() const;
    void moveFocus(QPoint direction);

    QWidget *m_content = nullptr;
    double m_contentWidth = 0;
};

} // namespace sudoduel
