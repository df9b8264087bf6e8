#include "app/common/network_options.h"

#include "net/wire/limits.h"

namespace sudoduel {

void NetworkOptions::addTo(CommandLine &line)
{
    line.addOption("interface", "NAME", CommandLine::tr("Listen and search on this network interface only."));
    line.addOption("data-dir", "DIR",
                   CommandLine::tr("Keep the identity, settings, saves and replays in this folder."));
    line.addOption("password", "TEXT", CommandLine::tr("The password of the room or lobby."));
}

void NetworkOptions::addToLobby(CommandLine &line)
{
    line.addOption("interface", "NAME", CommandLine::tr("Listen on this network interface only."));
    line.addOption("data-dir", "DIR", CommandLine::tr("Keep lobby.sqlite in this folder."));
    line.addOption("password", "TEXT", CommandLine::tr("Admit only those who know this password."));
}

NetworkOptions NetworkOptions::from(CommandLine &line)
{
    const NetworkOptions options{Interfaces(line.text("interface")), line.text("data-dir"),
                                 line.text("password")};
    if (line.has("interface") && (!options.interfaces.isConfined() || options.interfaces.list().isEmpty())) {
        QStringList names;
        for (const QNetworkInterface &usable : Interfaces().list())
            names.append(usable.name());
        line.complain(CommandLine::tr("No network interface named \"%1\" is up. These are: %2.")
                          .arg(options.interfaces.name(), names.join(", ")));
    }
    if (options.password.size() > limits::passwordLength)
        line.complain(CommandLine::tr("A password has at most %1 characters.").arg(limits::passwordLength));
    return options;
}

std::optional<Address> readAddress(CommandLine &line, const QString &text, std::uint16_t defaultPort)
{
    const std::optional<Address> address = Address::parse(text, defaultPort);
    if (!address)
        line.complain(describeBadAddress(text));
    return address;
}

QString describeBadAddress(const QString &text)
{
    return CommandLine::tr("\"%1\" is not an address. Write host, host:port or [IPv6]:port.").arg(text);
}

} // namespace sudoduel
