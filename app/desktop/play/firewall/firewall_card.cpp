#include "app/desktop/play/firewall/firewall_card.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/files/text/text_file.h"
#include "net/wire/limits.h"

#include <QClipboard>
#include <QProcess>

namespace sudoduel {
namespace {

constexpr std::uint16_t lowestOwnPort = limits::lobbyPort;
constexpr std::uint16_t highestOwnPort = limits::lastSearchPort;

QString ufwCommand()
{
    return QString("sudo ufw allow %1:%2/tcp && sudo ufw allow %1:%2/udp")
        .arg(lowestOwnPort)
        .arg(highestOwnPort);
}

} // namespace

FirewallCard::FirewallCard(QWidget &under, const Firewall &firewall)
    : Popup(under, {50, 29})
{
    const bool isWindows = firewall.kind == Firewall::Kind::Windows;
    const QString title = tr("Is a firewall in the way?");
    const QString steps = isWindows ? windowsSteps() : portSteps();
    const QString otherKind =
        isWindows ? tr("A Linux computer with a firewall must let in TCP and UDP ports %1 to %2.")
                        .arg(lowestOwnPort)
                        .arg(highestOwnPort)
                  : tr("On a Windows computer, search the Start menu for “Allow an app through”, and tick "
                       "SudoDuel under both “Private” and “Public”.");
    Text *note = Text::paragraph(
        otherKind + u' '
            + tr("Guest and hotel Wi-Fi often block players from each other: try a phone's hotspot."),
        theme().dimChalk);
    Button *action = isWindows ? settingsButton(firewall.settingsCommand, *note) : copyButton();
    Button *close = (new Button(tr("Close")))->onClick(this, &Screen::backRequested);
    setAccessibleName(title);
    close->setAccessibleDescription(steps);
    open(column({(new Text(title, 2.2))->centred(), Text::paragraph(steps), gap(0.2), note, gap(0.2),
                 row({{action->accented(theme().tiers[0]), 2}, {close, 1}})}),
         close);
}

QString FirewallCard::windowsSteps()
{
    return tr("If Windows is asking about SudoDuel, perhaps behind this window, press “Allow access” or "
              "“Allow”. The others may have to as well. If it is not asking:\n"
              "1. Open the firewall's settings, and press “Change settings”. That needs an administrator.\n"
              "2. Tick SudoDuel under both “Private” and “Public”, and press “OK”.\n"
              "3. If SudoDuel is not listed, press “Allow another app”, and choose this file:")
           + u'\n' + displayPath(QCoreApplication::applicationFilePath());
}

QString FirewallCard::portSteps()
{
    return tr("If this computer has a firewall, it must let in TCP and UDP ports %1 to %2. So must the other "
              "players' computers. With ufw, run this in a terminal:")
               .arg(lowestOwnPort)
               .arg(highestOwnPort)
           + "\n\n" + leftToRight(ufwCommand());
}

Button *FirewallCard::settingsButton(const QStringList &command, Text &note)
{
    return (new Button(tr("Open the firewall's settings")))->onClick(this, [this, command, &note] {
        if (QProcess::startDetached(command.value(0), command.mid(1)))
            return;
        note.setColour(theme().error);
        note.setText(tr("They did not open. Search the Start menu for “Allow an app through”."));
        announce(*this, note.text());
    });
}

Button *FirewallCard::copyButton()
{
    auto *copy = new Button(tr("Copy the command"));
    return copy->onClick(this, [copy] {
        QGuiApplication::clipboard()->setText(ufwCommand());
        copy->setText(tr("Copied"));
    });
}

} // namespace sudoduel
