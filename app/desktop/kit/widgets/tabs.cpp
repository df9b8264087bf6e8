#include "app/desktop/kit/widgets/tabs.h"

#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"

#include <QStackedLayout>

namespace sudoduel {

Tabs::Tabs()
    : m_pages(new QStackedLayout(this))
    , m_row(row({}))
{
    fitted(this);
}

void Tabs::addPage(const QString &title, QWidget *page)
{
    Button *button =
        (new Button(title))->onClick(this, [this, index = m_pages->count()] { showPage(index); });
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_buttons.append(button);
    m_row->addWidget(button, 1);
    m_pages->addWidget(page);
    showPage(0);
}

QLayout *Tabs::buttons() const
{
    return m_row;
}

QWidget *Tabs::firstButton() const
{
    return m_buttons.first();
}

void Tabs::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    for (int tab = 0; tab < m_buttons.size(); ++tab) {
        m_buttons[tab]->setChecked(tab == index);
        m_buttons[tab]->accented(tab == index ? theme().hintShade : QColor());
    }
}

} // namespace sudoduel
