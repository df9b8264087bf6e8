#pragma once

#include "app/desktop/home/tutorial/prompt.h"

#include <QWidget>

namespace sudoduel {

class PlayerPanel;

/// A clear sheet over a match screen, with rings and an arrow at what a prompt speaks of.
class PromptMarks : public QWidget
{
public:
    /// `panel` is the player's own, on that screen.
    PromptMarks(QWidget &screen, const PlayerPanel &panel);

    void setPrompt(const Prompt &prompt);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const QWidget *part() const;
    QRectF placeOf(const QWidget &widget) const;

    const PlayerPanel &m_panel;
    Prompt m_prompt;
};

} // namespace sudoduel
