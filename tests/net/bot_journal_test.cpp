#include "net/lobby/server/bot_journal.h"
#include "tests/support/file_contents.h"

#include <QStringEncoder>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QByteArrayList hexOf(const QByteArray &journal)
{
    QByteArrayList lines;
    for (const JournalEntry &entry : parseBotJournal(journal).value_or(std::vector<JournalEntry>()))
        lines.append(encode(entry).toHex());
    return lines;
}

} // namespace

class BotJournalTest : public QObject
{
    Q_OBJECT

private slots:
    void opensWholeAfterAnEditorSavedIt()
    {
        const QByteArray frozen = contentsOf("bot-journal-1.txt");
        const QByteArrayList lines = frozen.trimmed().split('\n').sliced(1);
        QCOMPARE(hexOf(frozen), lines);
        QCOMPARE(hexOf(frozen.trimmed()), lines);
        QCOMPARE(hexOf("\xef\xbb\xbf\n" + QByteArray(frozen).replace("\n", " \r\n\r\n")), lines);
        QCOMPARE(
            hexOf(QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(QString(frozen))),
            lines);
    }

    void onlyItsLastLineMayBeCut()
    {
        const QByteArray frozen = contentsOf("bot-journal-1.txt").trimmed();
        for (qsizetype length = frozen.lastIndexOf('\n'); length < frozen.size(); ++length)
            QCOMPARE(hexOf(frozen.left(length)), hexOf(frozen).first(frozen.count('\n') - 1));
        QVERIFY(!parseBotJournal(frozen.chopped(2) + '\n'));
        QVERIFY(!parseBotJournal(QByteArray(frozen).replace("journal 1", "journal 2")));
    }
};

QTEST_GUILESS_MAIN(BotJournalTest)
#include "bot_journal_test.moc"
