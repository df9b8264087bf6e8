#pragma once

#include <QStringList>
#include <QWidget>

namespace sudoduel {

/// A label and one of several choices, changed with Left and Right or by clicking the arrows.
class Stepper : public QWidget
{
    Q_OBJECT

public:
    Stepper(const QString &label, QStringList choices, int current = 0);

    int current() const { return m_current; }
    /// Does not emit chosen().
    void setChoices(QStringList choices, int current);

    /// By default the last choice leads on to the first, which would be wrong for an amount.
    void setWraps(bool wraps) { m_wraps = wraps; }

    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRectF choiceArea() const;
    void step(int by);

    QStringList m_choices;
    int m_current = 0;
    bool m_wraps = true;
};

} // namespace sudoduel
