#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

/// A screen that is one square board, as tall as the window allows, and a column beside it.
class BoardScreen : public Screen
{
    Q_OBJECT

protected:
    /// In place of setContent(). The focus starts on the board.
    void setBoardAndColumn(QWidget *board, QLayout *column);

    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *m_board = nullptr;
    QWidget *m_column = nullptr;
};

} // namespace sudoduel
