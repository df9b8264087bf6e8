#include "app/desktop/settings/settings_screen.h"

#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/tabs.h"
#include "app/desktop/settings/bindings_page.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/settings/presets_page.h"

namespace sudoduel {

SettingsScreen::SettingsScreen(Settings &settings, KeyMap &keys, bool padsCanWork)
{
    auto *tabs = new Tabs;
    tabs->addPage(tr("General"), new GeneralPage(settings));
    tabs->addPage(tr("Controls"), new PresetsPage(*this, keys, padsCanWork));
    tabs->addPage(tr("Digit keys"), new BindingsPage(*this, keys, Control::Digit1, Control::PointToJot));
    tabs->addPage(tr("Game keys"), new BindingsPage(*this, keys, Control::Up, Control::Back));
    tabs->addPage(tr("Practice keys"), new BindingsPage(*this, keys, Control::Hint, Control::ScrollDown));
    tabs->addPage(tr("Tool keys"), new BindingsPage(*this, keys, Control::SelectAll, Control::DigitFirst));
    setContent(column({titleRow(tr("Settings")), tabs->buttons(), {tabs, 1}}), 54, tabs->firstButton());
}

void SettingsScreen::takeFocusFrom(const SettingsScreen &other)
{
    if (QWidget *twin =
            findChildren<QWidget *>().value(other.findChildren<QWidget *>().indexOf(other.focusWidget())))
        setFocusProxy(twin);
}

} // namespace sudoduel
