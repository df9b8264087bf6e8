#pragma once

#include "app/desktop/play/people/play_rows.h"

#include <QScrollArea>

#include <map>

class QBoxLayout;

namespace sudoduel {

class Button;
class RowButton;
class Text;

/// The rows of the Play screen. Each keeps its buttons, and so the focus, while others come and go.
class PeopleList : public QScrollArea
{
    Q_OBJECT

public:
    PeopleList();

    void setRows(const std::vector<PlayRow> &rows);
    /// Null if there is none.
    QWidget *firstRow() const;

signals:
    void pressed(const sudoduel::PlayRow &row);
    void menuRequested(const sudoduel::PlayRow &row);

protected:
    /// The arrows move the focus, and the list follows that.
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Line
    {
        QWidget *whole = nullptr;
        RowButton *row = nullptr;
        Button *menu = nullptr;
    };

    Line makeLine(bool hasMenu);

    QBoxLayout *m_column;
    Text *m_nobody;
    std::map<QByteArray, Line> m_lines;
    QByteArrayList m_order;
};

} // namespace sudoduel
