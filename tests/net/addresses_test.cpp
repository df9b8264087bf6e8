#include "net/link/dial_race.h"
#include "net/link/interfaces.h"
#include "net/link/system_socket.h"
#include "net/wire/address.h"
#include "tests/support/silent_port.h"

#include <QSignalSpy>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QHostAddress local(int number)
{
    return QHostAddress("127.0.0." + QString::number(number));
}

OwnAddress own(const QString &name, const QString &address,
               QNetworkInterface::InterfaceFlags flags = QNetworkInterface::IsRunning)
{
    return {QHostAddress(address), name, flags};
}

} // namespace

class AddressesTest : public QObject
{
    Q_OBJECT

private slots:
    void silentAndClosedAddressesArePassedOver()
    {
        QTcpServer server;
        QVERIFY(server.listen(local(3)));
        const SilentPort silent(local(1), server.serverPort());
        const SocketPtr socket = SystemSocket::dial({local(1), local(2), local(3)}, server.serverPort());
        QVERIFY(QSignalSpy(socket.get(), &Socket::connected).wait(20'000));
        QCOMPARE(socket->peerAddress(), local(3));
        QTRY_VERIFY(server.hasPendingConnections());
        server.nextPendingConnection()->write("hello");
        QTRY_COMPARE(socket->peek(5), "hello");
    }

    void aNameIsLookedUpAndARefusalIsNamed()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const Address address{"localhost", server.serverPort()};
        QVERIFY(QSignalSpy(SystemSocket::dial(address).get(), &Socket::connected).wait(20'000));
        server.close();
        const SocketPtr refused = SystemSocket::dial(address);
        QSignalSpy ended(refused.get(), &Socket::ended);
        QVERIFY(ended.wait(20'000));
        QCOMPARE(ended.first().first().value<Fault>(), Fault::Refused);
    }

    void aNameWithNoAddressIsUnknown()
    {
        const SocketPtr socket = SystemSocket::dial({}, 1);
        QSignalSpy ended(socket.get(), &Socket::ended);
        QVERIFY(ended.wait(20'000));
        QCOMPARE(ended.first().first().value<Fault>(), Fault::UnknownName);
    }

    void aRaceOfSilentAddressesCanBeGivenUp()
    {
        QTcpServer reserved;
        QVERIFY(reserved.listen(local(2)));
        const SilentPort silent(local(1), reserved.serverPort());
        DialRace race({local(1)}, reserved.serverPort());
        race.giveUpAfter(50ms);
        QVERIFY(QSignalSpy(&race, &DialRace::lost).wait(20'000));
    }

    void theInvitationLeadsWithTheRoomsNetwork()
    {
        const QStringList ordered = inOrderOfReach({
            own("lo", "127.0.0.1"),
            own("docker0", "172.17.0.1"),
            own("br-0123456789ab", "172.18.0.1"),
            own("vEthernet (WSL)", "172.20.0.1"),
            own("eth0", "10.0.0.7", {}),
            own("wg0", "10.8.0.2", QNetworkInterface::IsRunning | QNetworkInterface::IsPointToPoint),
            own("wlan0", "2001:db8::5"),
            own("eth1", "169.254.3.4"),
            own("wlan0", "192.168.1.5"),
        });
        QCOMPARE(ordered, (QStringList{"192.168.1.5", "169.254.3.4", "2001:db8::5", "10.8.0.2", "172.17.0.1",
                                       "172.18.0.1", "172.20.0.1", "10.0.0.7"}));
        QCOMPARE(inOrderOfReach({own("lo", "::1"), own("lo", "127.0.0.1")}),
                 (QStringList{"127.0.0.1", "::1"}));
    }
};

QTEST_GUILESS_MAIN(AddressesTest)
#include "addresses_test.moc"
