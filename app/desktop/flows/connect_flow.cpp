#include "app/desktop/flows/connect_flow.h"

#include "app/desktop/context.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/screens/connect_screen.h"
#include "net/peer/peer.h"

#include <QRandomGenerator>

namespace sudoduel {
namespace {

constexpr int addressesShown = 3;

} // namespace

ConnectFlow::ConnectFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
    , m_typedAddress(context.settings.lastAddress())
{}

void ConnectFlow::showConnect(const QString &error)
{
    m_room.reset();
    auto *screen = m_navigator.open<ConnectScreen>(
        ConnectScreen::Fields{m_context.name, m_context.network.password, m_typedAddress});
    screen->setError(error);
    connect(screen, &Screen::backRequested, this, &ConnectFlow::ended);
    connect(screen, &ConnectScreen::nameChanged, this, [this](const QString &name) {
        m_context.name = name;
        m_context.settings.setName(name);
        emit nameChanged();
    });
    connect(screen, &ConnectScreen::passwordChanged, this,
            [this](const QString &password) { m_context.network.password = password; });
    connect(screen, &ConnectScreen::hostRequested, this, [this] { host({}, {}); });
    connect(screen, &ConnectScreen::joinRequested, this, [this, screen](const QString &text) {
        const std::optional<Address> address = Address::parse(text, limits::firstGamePort);
        if (!address)
            return screen->setError(describeBadAddress(text));
        m_context.settings.setLastAddress(text.trimmed());
        join(*address);
    });
}

void ConnectFlow::duelBot(int level)
{
    auto peer = std::make_unique<Peer>(m_context.clock, m_context.profile(), RoomSettings());
    peer->addBot(tr("%1 bot").arg(Wording::botLevel(level)), skillOfLevel(level),
                 QRandomGenerator::global()->generate64());
    m_room.reset(new RoomFlow(m_context, m_navigator, std::move(peer)));
    connect(m_room.get(), &RoomFlow::ended, this, &ConnectFlow::ended);
    m_room->startAtOnce();
}

void ConnectFlow::host(PortRange ports, const RoomSettings &settings)
{
    auto peer = std::make_unique<Peer>(m_context.clock, m_context.profile(), settings);
    if (const auto port = peer->listen({m_context.network.interfaces, ports, m_context.network.password});
        !port)
        return showConnect(port.error());
    const QStringList addresses = peer->addresses().mid(0, addressesShown);
    enter(std::move(peer))
        .startInRoom(
            {true, tr("Others can join at  %1").arg(addresses.join(tr("  or  "))), addresses.value(0)});
}

void ConnectFlow::join(const Address &address)
{
    m_typedAddress = address.toString(limits::firstGamePort);
    enter(Peer::join(m_context.clock, m_context.profile(), address, m_context.network.password))
        .startInRoom({});
}

RoomFlow &ConnectFlow::enter(std::unique_ptr<Peer> peer)
{
    m_room.reset(new RoomFlow(m_context, m_navigator, std::move(peer)));
    connect(m_room.get(), &RoomFlow::ended, this, &ConnectFlow::showConnect);
    return *m_room;
}

} // namespace sudoduel
