#pragma once

#include <QWidget>

class QBoxLayout;
class QStackedLayout;

namespace sudoduel {

class Button;

/// Pages of which one is on show, and a row of buttons, to be laid out elsewhere, that picks it.
class Tabs : public QWidget
{
    Q_OBJECT

public:
    Tabs();

    void addPage(const QString &title, QWidget *page);
    QLayout *buttons() const;
    QWidget *firstButton() const;

private:
    void showPage(int index);

    QStackedLayout *m_pages;
    QBoxLayout *m_row;
    QList<Button *> m_buttons;
};

} // namespace sudoduel
