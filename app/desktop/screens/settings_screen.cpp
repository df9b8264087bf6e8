#include "app/desktop/screens/settings_screen.h"

#include "app/desktop/settings/bindings_page.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/settings/presets_page.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"

#include <QStackedLayout>

namespace sudoduel {

SettingsScreen::SettingsScreen(Settings &settings, KeyMap &keys, bool padsCanWork)
    : m_pages(new QStackedLayout)
{
    auto *stack = new QWidget;
    stack->setLayout(m_pages);
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout *tabs = row({});
    const auto add = [&](const QString &title, QWidget *page) {
        m_tabs.append(
            (new Button(title))->onClick(this, [this, index = m_pages->count()] { showPage(index); }));
        m_tabs.last()->setCheckable(true);
        m_tabs.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        tabs->addWidget(m_tabs.last(), 1);
        m_pages->addWidget(page);
    };
    add(tr("General"), new GeneralPage(settings));
    add(tr("Controls"), new PresetsPage(*this, keys, padsCanWork));
    add(tr("Digit keys"), new BindingsPage(*this, keys, Control::Digit1, Control::PointToJot));
    add(tr("Game keys"), new BindingsPage(*this, keys, Control::Up, Control::Back));
    add(tr("Practice keys"), new BindingsPage(*this, keys, Control::Hint, Control::ScrollDown));
    setContent(column({titleRow(tr("Settings")), tabs, {stack, 1}}), 54, m_tabs.first());
    showPage(0);
}

void SettingsScreen::takeFocusFrom(const SettingsScreen &other)
{
    if (QWidget *twin =
            findChildren<QWidget *>().value(other.findChildren<QWidget *>().indexOf(other.focusWidget())))
        setFocusProxy(twin);
}

void SettingsScreen::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    for (int tab = 0; tab < m_tabs.size(); ++tab) {
        m_tabs[tab]->setChecked(tab == index);
        m_tabs[tab]->accented(tab == index ? theme().hintShade : QColor());
    }
}

} // namespace sudoduel
