#include "app/common/contacts.h"
#include "app/common/journal_file.h"
#include "app/common/message_log.h"
#include "app/common/player_files.h"
#include "app/files/player_progress.h"
#include "app/files/records.h"
#include "app/files/replay_file.h"
#include "app/files/save_format.h"
#include "app/files/statistics.h"
#include "app/files/text/text_file.h"
#include "tests/support/file_contents.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Saves one of our files again.
using Editor = std::function<QByteArray(QString)>;

/// A data folder with one file in it.
struct Place
{
    Place(const QString &name, const QByteArray &content)
        : path(folder.pathOf(name))
    {
        QVERIFY(saveFile(path, content));
    }

    QTemporaryDir directory;
    DataFolder folder{directory.path()};
    QString path;
};

QByteArray edited(const QString &example)
{
    QFETCH_GLOBAL(const Editor, editor);
    return editor(readTextFile(example).value());
}

Editor encoding(QStringConverter::Encoding name, QStringConverter::Flags flags = {})
{
    return [=](QString text) -> QByteArray {
        // JSON's escapes stand for what Latin-1 lacks.
        return QStringEncoder(name,
                              flags)(text.replace("またね", R"(\u307e\u305f\u306d)").replace("\n", "\r\n"));
    };
}

Editor replacing(const QString &pattern, const QString &replacement)
{
    return [=](QString text) { return text.replace(QRegularExpression(pattern), replacement).toUtf8(); };
}

QJsonDocument asList(const QString &text)
{
    return QJsonDocument::fromJson('[' + text.trimmed().replace("}\n{", "},{").toUtf8() + ']');
}

QByteArray indented(const QString &text)
{
    QByteArray result;
    const QJsonArray records = asList(text).array();
    for (const QJsonValue &record : records)
        result += QJsonDocument(record.toObject()).toJson();
    return result;
}

PublicKey keyOf(char byte)
{
    return *PublicKey::from(QByteArray(32, byte));
}

MessageLog::Line lineSaying(const QString &text)
{
    return {*PostId::from(QByteArray(16, 'x')), false, 1798531400, text};
}

} // namespace

/// Every test runs once for each way in which an editor or a person may save a file.
class EditedFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<Editor>("editor");
        const auto mark = QStringConverter::Flag::WriteBom;
        QTest::newRow("UTF-8 with a mark") << encoding(QStringConverter::Utf8, mark);
        QTest::newRow("UTF-16") << encoding(QStringConverter::Utf16LE, mark);
        QTest::newRow("UTF-16 without a mark") << encoding(QStringConverter::Utf16BE);
        QTest::newRow("UTF-32") << encoding(QStringConverter::Utf32LE, mark);
        QTest::newRow("Latin-1") << encoding(QStringConverter::Latin1);
        QTest::newRow("accents apart") << replacing("ë", "e\u0308");
        QTest::newRow("indented") << Editor(indented);
        QTest::newRow("list") << Editor([](const QString &text) { return asList(text).toJson(); });
        QTest::newRow("list on one line")
            << Editor([](const QString &text) { return asList(text).toJson(QJsonDocument::Compact); });
        QTest::newRow("code fence") << replacing("(?s)^(.+)", "```json\n\\1\n```");
        QTest::newRow("comments") << replacing("(?m)^[{](.*)$", "# {mine}\n{ // \"ours\n\\1 // }");
        QTest::newRow("spare commas") << replacing("(?m)\\s*[}]$", ", },");
        QTest::newRow("numbers in quotes") << replacing("\":(\\d[\\d.]*)(?=[,}])", "\":\"\\1\"");
        QTest::newRow("keywords as typed") << Editor([](QString text) {
            return text.replace("\"person\"", "\" Person \"")
                .replace("\"sent\"", "\"ｓｅｎｔ\"")
                .replace("\"won\"", "\"WON.\"")
                .replace("\"place\"", "\"Place\"")
                .toUtf8();
        });
    }

    void peopleAreReadAndAddedTo()
    {
        const QByteArray content = edited("people-1.jsonl");
        const Place place("people.jsonl", content);
        const Contact added{keyOf(0x44), "Åsa #1 {\"数独\",}", 2, true};
        Contacts(place.folder).set(added);
        const Contacts contacts(place.folder);
        QCOMPARE(contacts.warning(), QString());
        QVERIFY(contacts.isHidden() && contacts.ownBadgeVariant() == 3 && contacts.all().size() == 3);
        QCOMPARE(contacts.of(keyOf(0x11)), (Contact{keyOf(0x11), "Zoë", 7, true, true, false}));
        QVERIFY(contacts.isBlocked(keyOf(0x22)));
        QCOMPARE(contacts.of(added.key), added);
        QVERIFY(contentsOf(place.path).startsWith(content));
    }

    void messagesAreReadAndAddedTo()
    {
        const Place place("messages.jsonl", edited("messages-1.jsonl"));
        MessageLog(place.folder).add({keyOf(0x11), {"Zoë"}}, lineSaying("😀 http://a\\"));
        const MessageLog log(place.folder);
        QCOMPARE(log.warning(), QString());
        QStringList texts;
        for (const MessageLog::Line &line : log.all().at(keyOf(0x11)).lines)
            texts.append(line.text);
        QCOMPARE(texts, (QStringList{"Tonight at <b>eight</b>?", "Yes!", "またね", "😀 http://a\\"}));
        QCOMPARE(log.unreadFrom(keyOf(0x11)), 2);
    }

    void progressIsReadAndAddedTo()
    {
        const Place place("progress.jsonl", edited("progress-1.jsonl"));
        QVERIFY(PlayerProgress(place.folder)
                    .add(PlayerProgress::FriendPlayed{"Zoë", {}, PlayerProgress::Result::Won}));
        const PlayerProgress progress(place.folder);
        QCOMPARE(progress.warning(), QString());
        QCOMPARE(progress.paces().size(), 4U);
        QCOMPARE(progress.recordAgainst("snail").won, 1);
        QCOMPARE(progress.friends().size(), 2U);
        QCOMPARE(progress.friends().front().name, "Zoë");
        QCOMPARE(progress.friends().front().record.won, 2);
    }

    void recordsAndStatisticsAreRead()
    {
        const Place place("records.jsonl", edited("version-1/player/records.jsonl"));
        QVERIFY(Records::append(place.folder, {{Mode::Turns, FillLevel::Ten}, 12345}));
        const Records records = Records::load(place.folder);
        QCOMPARE(records.warning(), QString());
        QCOMPARE(records.bestIn({Mode::Turns, FillLevel::Ten}), 12345);
        QVERIFY(
            saveFile(place.folder.pathOf("statistics.jsonl"), edited("version-1/player/statistics.jsonl")));
        const Statistics statistics = Statistics::load(place.folder);
        QCOMPARE(statistics.warning, QString());
        QCOMPARE(statistics.solves.size(), 1U);
    }

    void replaysSavesAndJournalsAreRead()
    {
        const QString replay = "version-2/even-duel.sudoduel";
        QCOMPARE(formatReplay(parseReplay(decodeText(edited(replay))).value()), contentsOf(replay));
        const SavedGame saved = parseSave(decodeText(edited("version-1.jsonl"))).value();
        QCOMPARE(saved.play().sheet(), parseSave(contentsOf("version-1.jsonl")).value().play().sheet());
        const QString journal = "version-2/journal.jsonl";
        QCOMPARE(parseJournal(decodeText(edited(journal))).value().size(),
                 parseJournal(contentsOf(journal)).value().size());
    }

    void theIdentityIsRead()
    {
        const QString example = "version-1/player/identity.json";
        QCOMPARE(loadIdentity(Place("identity.json", edited(example)).folder, {}).value().key(),
                 loadIdentity(Place("identity.json", contentsOf(example)).folder, {}).value().key());
    }
};

QTEST_GUILESS_MAIN(EditedFilesTest)
#include "edited_files_test.moc"
