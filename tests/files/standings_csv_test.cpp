#include "app/files/standings_csv.h"

#include <QTest>

using namespace sudoduel;

class StandingsCsvTest : public QObject
{
    Q_OBJECT

private slots:
    void listsTheBestFirst()
    {
        const TournamentState state{.entrants = {{.name = "Bot", .bot = true, .tally = {2, 1, 2, 0, 1}},
                                                 {.name = "Zoë", .tally = {1, 3, 2, 1, 1}}}};
        QCOMPARE(standingsCsv(state), "\xEF\xBB\xBFrank,name,points,games,wins,draws,bot\r\n"
                                      "1,\"Zoë\",3,2,1,1,no\r\n2,\"Bot\",1,2,0,1,yes\r\n");
    }

    void namesStayText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        for (const char *risky :
             {"=1+1", "+A1", "-A1", "@SUM(A1)", "＝A1", "007", "1e5", "3/4", "May 5", "TRUE", "'Tis"})
            QTest::newRow(risky) << QString(risky) << "\"'" + QString(risky) + '"';
        QTest::newRow("quotes") << "Al \"Ace\", Jr" << "\"Al \"\"Ace\"\", Jr\"";
        QTest::newRow("semicolon") << "Al;=PI()" << "\"Al;'=PI()\"";
        QTest::newRow("a number at the end") << "Bot 3" << "\"Bot 3\"";
        QTest::newRow("other letters") << "数独" << "\"数独\"";
    }

    void namesStayText()
    {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        const QByteArray csv = standingsCsv({.entrants = {{.name = name, .tally = {1}}}});
        QCOMPARE(QString::fromUtf8(csv.split('\n').value(1)), "1," + cell + ",0,0,0,0,no\r");
    }
};

QTEST_APPLESS_MAIN(StandingsCsvTest)
#include "standings_csv_test.moc"
