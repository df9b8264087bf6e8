#pragma once

#include "app/desktop/home/ladder/ladder.h"

#include <QWidget>

namespace sudoduel {

/// Every rival, on a flight of steps. It is one stop for the focus, within which Left and Right move.
class LadderSteps : public QWidget
{
    Q_OBJECT

public:
    LadderSteps(const Ladder &ladder, int current);

    QSize sizeHint() const override;

signals:
    void currentChanged(int stage);
    /// By a click or Enter.
    void chosen(int stage);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Step;

    void setCurrent(int stage);

    std::vector<Step *> m_steps;
    int m_current = 0;
};

} // namespace sudoduel
