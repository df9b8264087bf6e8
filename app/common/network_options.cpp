#include "app/common/network_options.h"

#include "app/files/text/text_file.h"
#include "net/wire/limits.h"

namespace sudoduel {
namespace {

void addPasswordOptions(CommandLine &line, const QString &description)
{
    line.addOption("password", "TEXT", description);
    line.addOption(
        "password-file", "FILE",
        CommandLine::tr("Read the password from this file, to keep it out of the list of processes."));
}

ReadResult<QString> passwordIn(const QString &text)
{
    // A space that an editor left would lock everyone out, unseen.
    const QString password = text.trimmed();
    if (password.isEmpty() || password.contains(u'\n'))
        return readError(0,
                         CommandLine::tr("The file must hold the password, on one line, and nothing else."));
    return password;
}

QString readPassword(CommandLine &line)
{
    line.allowOnlyOneOf({"password", "password-file"});
    if (!line.has("password-file"))
        return line.text("password");
    const QString path = line.text("password-file");
    const ReadResult<QString> password = readTextFile(path).and_then(passwordIn);
    if (!password)
        line.complain(password.error().inFile(displayName(path)));
    return password.value_or(QString());
}

} // namespace

void NetworkOptions::addTo(CommandLine &line)
{
    line.addOption("interface", "NAME", CommandLine::tr("Listen and search on this network interface only."));
    line.addOption("data-dir", "DIR",
                   CommandLine::tr("Keep the identity, settings, saves and replays in this folder."));
    addPasswordOptions(line, CommandLine::tr("The password of the room or lobby."));
}

void NetworkOptions::addToLobby(CommandLine &line)
{
    line.addOption("interface", "NAME", CommandLine::tr("Listen on this network interface only."));
    line.addOption("data-dir", "DIR", CommandLine::tr("Keep lobby.sqlite in this folder."));
    addPasswordOptions(line, CommandLine::tr("Admit only those who know this password."));
}

NetworkOptions NetworkOptions::from(CommandLine &line)
{
    const NetworkOptions options{Interfaces(line.text("interface")), line.text("data-dir"),
                                 readPassword(line)};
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
