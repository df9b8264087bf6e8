#pragma once

#include "app/desktop/home/tutorial/prompt.h"

#include <QWidget>

namespace sudoduel {

class Text;

/// The coach's words, on a card over the top of the coach's own board. It never takes the focus.
class PromptCard : public QWidget
{
    Q_OBJECT

public:
    /// `board` is on that screen. `skipKey` is what to press instead of the card's button.
    PromptCard(QWidget &screen, QWidget &board, const QString &skipKey);

    /// Has a screen reader say it, if it is new.
    void setPrompt(const Prompt &prompt);
    /// Steps aside from those parts of the board, as far as there is room.
    void keepClearOf(const QList<QRect> &areas);

signals:
    void skipRequested();

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void place();

    QWidget &m_board;
    QList<QRect> m_clear;
    Text *m_title;
    Text *m_text;
    Text *m_instruction;
    QWidget *m_content;
};

} // namespace sudoduel
