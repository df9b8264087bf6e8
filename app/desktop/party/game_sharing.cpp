#include "app/desktop/party/game_sharing.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "app/files/text/text_file.h"
#include "net/downloads/download_limits.h"
#include "net/downloads/download_thread.h"

namespace sudoduel {

GameSharing::GameSharing(const Context &context, LobbyController &lobby)
    : m_context(context)
{
    connect(&lobby, &LobbyController::clientMade, this, &GameSharing::attach);
    connect(&lobby, &LobbyController::clientDropped, this, [this] {
        std::exchange(m_client, nullptr)->disconnect(this);
        m_announced = {};
        setOn(false);
    });
}

GameSharing::~GameSharing() = default;

void GameSharing::setOn(bool on)
{
    m_thread.reset();
    if (on) {
        m_thread = std::make_unique<DownloadThread>(DownloadOptions{
            packageFolders(QCoreApplication::applicationDirPath(), m_context.folder.pathOf({})),
            m_context.network.interfaces,
            {limits::downloadPort, 0}});
        // The thread is their receiver too, so that what it said is dropped with it.
        DownloadThread *thread = m_thread.get();
        connect(thread, &DownloadThread::listening, thread, [this](quint16 port, const QStringList &paths) {
            setOwnPort(port);
            QStringList names;
            for (const QString &path : paths)
                names.append(QFileInfo(path).fileName());
            emit noticed(
                tr("Sharing %1. For other systems, put their files in %2 and share again.")
                    .arg(leftToRight(names.join(", ")), displayPath(m_context.folder.pathOf("packages"))));
        });
        connect(thread, &DownloadThread::failed, thread, [this](const QString &message) {
            m_thread.release()->deleteLater();
            emit changed();
            emit noticed(message);
        });
        thread->start();
    }
    setOwnPort(0);
}

QString GameSharing::address() const
{
    if (m_ownPort != 0)
        return Address{m_ownHost, m_ownPort}.toString();
    return m_announced.port == 0 ? QString() : m_announced.toString();
}

void GameSharing::attach(LobbyClient &client)
{
    m_client = &client;
    connect(&client, &LobbyClient::signedIn, this, [this] {
        if (m_ownPort != 0)
            offer();
    });
    connect(&client, &LobbyClient::interrupted, this, [this] { setAnnounced({}); });
    client.on<to_player::DownloadsAt>(
        this, [this](const to_player::DownloadsAt &news) { setAnnounced(news.page); });
}

void GameSharing::setOwnPort(std::uint16_t port)
{
    if (port != 0)
        m_ownHost = m_context.network.interfaces.shareableAddresses().value(0);
    if (std::exchange(m_ownPort, port) != port)
        offer();
    emit changed();
}

void GameSharing::setAnnounced(const Address &page)
{
    m_announced = page;
    if (page.port != 0 && page.host.isEmpty()) {
        const QString dialled = m_client->login().address.host;
        const QHostAddress literal(dialled);
        // Such as 127.0.0.1 or localhost, which would lead everyone else to themselves.
        const bool isOursAlone = m_client->isOnThisComputer() && (literal.isNull() || literal.isLoopback());
        m_announced.host = isOursAlone ? m_context.network.interfaces.shareableAddresses().value(0) : dialled;
    }
    emit changed();
}

void GameSharing::offer()
{
    if (m_client && !m_client->isTooOldFor(to_lobby::OfferDownloads::needs()))
        m_client->send(to_lobby::OfferDownloads{m_ownPort});
}

} // namespace sudoduel
