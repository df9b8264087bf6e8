#include "net/wire/address.h"
#include "net/wire/framer.h"
#include "net/wire/match_messages.h"
#include "net/wire/preamble.h"
#include "net/wire/text.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QByteArrayList drain(Framer &framer)
{
    QByteArrayList payloads;
    while (const std::optional<QByteArray> payload = framer.next())
        payloads.append(*payload);
    return payloads;
}

std::vector<ToMember> sampleMessages()
{
    const Room room{3,
                    {Mode::Duel, 90s, false, Grade::Hard, gridOf(exampleLine)},
                    {{MemberId{4}, {"Zoë <b>"}, 1, true, Route::Relayed}}};
    return {to_member::RoomUpdate{room, MemberId{4}},
            to_member::Said{MemberId{4}, "good luck"},
            to_member::Start{exampleSetup(), {DrawSecret{}}, 2990ms},
            to_member::Stamped{{1500ms, 1490ms, 1, action::UseAbility{Ability::Lock, Digit(4), 0}}},
            to_member::Stamped{{1500ms, 1490ms, 1, action::Jot{Cell(8, 8), Digit(9)}}},
            to_member::Ping{3ms, StateHash{0xfedcba9876543210}},
            to_member::Finished{}};
}

} // namespace

class WireTest : public QObject
{
    Q_OBJECT

private slots:
    void framesSurviveAnySplit()
    {
        const QByteArrayList payloads{"a", "", QByteArray(127, 'b'), QByteArray(128, '\x80'),
                                      QByteArray(300, '\xff')};
        QByteArray stream;
        for (const QByteArray &payload : payloads)
            stream += framed(payload);

        for (qsizetype cut = 0; cut <= stream.size(); ++cut) {
            Framer framer(300);
            framer.feed(stream.first(cut));
            QByteArrayList found = drain(framer);
            framer.feed(stream.sliced(cut));
            found += drain(framer);
            QCOMPARE(found, payloads);
        }
        Framer framer(300);
        QByteArrayList found;
        for (const char byte : std::as_const(stream)) {
            framer.feed(QByteArray(1, byte));
            found += drain(framer);
        }
        QCOMPARE(found, payloads);
    }

    void oversizedFrameIsKnownFromItsLength()
    {
        for (const QByteArray &start : {framed(QByteArray(301, 'x')).first(2), QByteArray(4, '\x80')}) {
            Framer framer(300);
            framer.feed(start);
            QVERIFY(!framer.next());
            QVERIFY(framer.isOverLimit());
        }
    }

    void messagesRoundTrip()
    {
        for (const ToMember &message : sampleMessages())
            QCOMPARE(encode(decodeToMember(encode(message)).value()), encode(message));
        QCOMPARE(std::get<to_member::Start>(*decodeToMember(encode(sampleMessages()[2]))).setup,
                 exampleSetup());
    }

    void bytesOfAMoveNeverChange()
    {
        QCOMPARE(encode(to_host::Move{1500ms, action::Place{Cell(0, 1), Digit(5)}}).toHex(),
                 "84051905dc84000105f600");
    }

    void laterFieldsAreIgnored() { QVERIFY(decodeToHost(QByteArray::fromHex("85051905dc8300010500f5"))); }

    void invalidValuesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("payload");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("unknown message") << QByteArray::fromHex("811863");
        QTest::newRow("cell 81") << QByteArray::fromHex("840500830018510500");
        QTest::newRow("digit 0") << QByteArray::fromHex("8405008300010000");
        QTest::newRow("negative time") << QByteArray::fromHex("8405208300010500");
        QTest::newRow("huge real for a time") << QByteArray::fromHex("8405fa6400616d8300010500");
        QTest::newRow("huge real for a cell") << QByteArray::fromHex("8405008300fa6400616d0500");
        QTest::newRow("huge real for a number") << QByteArray::fromHex("84050083000105fa6400616d");
        QTest::newRow("missing field") << QByteArray::fromHex("84050082000100");
        QTest::newRow("trailing bytes") << QByteArray::fromHex("810600");
        QTest::newRow("two of a tier") << QByteArray::fromHex("8201820001");
        QTest::newRow("ability 9") << QByteArray::fromHex("82018109");
        QTest::newRow("deep nesting") << QByteArray(2000, '\x81');
        QTest::newRow("verdict from a guest") << encode(to_host::Move{0ms, action::Left{}});
        QTest::newRow("long name") << encode(to_host::Hello{{QString(25, u'n')}});
        QTest::newRow("blank name") << encode(to_host::Hello{{" "}});
        QTest::newRow("line break") << encode(to_host::Say{"a\nb"});
    }

    void invalidValuesAreRefused()
    {
        QFETCH(const QByteArray, payload);
        QVERIFY(!decodeToHost(payload));
    }

    void whateverDecodesEncodesAgain()
    {
        Random random(5);
        int accepted = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray payload = encode(random.pick(sampleMessages()));
            payload[random.below(static_cast<int>(payload.size()))] = static_cast<char>(random.next());
            if (const Decoded<ToMember> message = decodeToMember(payload)) {
                QVERIFY(decodeToMember(encode(*message)));
                ++accepted;
            }
        }
        QVERIFY(accepted > 100 && accepted < 2900);
    }

    void preambleSaysWhoMustUpdate()
    {
        const auto conflict = [](const Preamble &preamble) {
            return Preamble::fromBytes(preamble.toBytes())->conflictWith(Service::Game);
        };
        QCOMPARE(conflict({}), std::nullopt);
        QCOMPARE(conflict({.oldest = 1, .newest = 200}), std::nullopt);
        QCOMPARE(conflict({.oldest = 200, .newest = 200}), Fault::OurVersionIsOlder);
        QCOMPARE(conflict({.oldest = 0, .newest = 0}), Fault::TheirVersionIsOlder);
        QCOMPARE(conflict({Service::Lobby}), Fault::WrongService);
    }

    void tidyingKeepsTextAsText()
    {
        QCOMPARE(tidyLine("  <b>Ann</b>\t&  %1\n", 24), "<b>Ann</b> & %1");
        QCOMPARE(tidyLine(QString("a") + QChar(0x202e) + "b", 24), "ab");
        QCOMPARE(tidyLine("ab😀", 3), "ab");
    }

    void addressesParse()
    {
        QCOMPARE(Address::parse(" den.local ", 9), (Address{"den.local", 9}));
        QCOMPARE(Address::parse("192.0.2.1:80", 9), (Address{"192.0.2.1", 80}));
        QCOMPARE(Address::parse("[2001:db8::1]:80", 9), (Address{"2001:db8::1", 80}));
        QCOMPARE(Address::parse("::1", 9), (Address{"::1", 9}));
        QCOMPARE((Address{"::1", 80}.toString()), "[::1]:80");
        for (const char *bad : {"", "a b", "host:", "host:0", "host:65536", "[host]:1", "http://host"})
            QVERIFY2(!Address::parse(bad, 9), bad);
    }

    void nothingHidesBehindAnIpv6Address()
    {
        QCOMPARE(Address::parse("fe80::1%eth0.2", 9), (Address{"fe80::1%eth0.2", 9}));
        QCOMPARE(Address::parse("[ ::FFFF:192.0.2.1 ]:80", 9), (Address{"::FFFF:192.0.2.1", 80}));
        for (const QString &tail :
             QStringList{QChar(QChar::Null) + QString("[::]"), "%a]b", "%a\nb", '%' + QString(254, u'a')}) {
            QCOMPARE(Address::parse("::1" + tail, 9), std::nullopt);
            QCOMPARE(Address::parse("[::1" + tail + "]:80", 9), std::nullopt);
        }
    }
};

QTEST_GUILESS_MAIN(WireTest)
#include "wire_test.moc"
