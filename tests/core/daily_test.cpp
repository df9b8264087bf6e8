#include "core/practice/daily.h"

#include <QTest>

using namespace sudoduel;

namespace {

/// FNV-1a over the lines of a month's puzzles.
std::uint32_t signatureOf(std::chrono::year_month month)
{
    std::uint32_t hash = 2166136261U;
    for (std::chrono::sys_days date = month / 1; date <= std::chrono::sys_days(month / std::chrono::last);
         date += std::chrono::days(1)) {
        for (const char cell : dailyPuzzle(date).toLine())
            hash = (hash ^ static_cast<unsigned char>(cell)) * 16777619U;
    }
    return hash;
}

} // namespace

class DailyTest : public QObject
{
    Q_OBJECT

private slots:
    /// These are the first release's puzzles, easy, medium and hard. If this fails, two releases would
    /// give different puzzles on one day: keep the present generator for the daily, and do not edit the
    /// values.
    void aYearOfPuzzlesIsPinned()
    {
        constexpr std::chrono::year year(2027);
        constexpr std::array<std::uint32_t, 12> signatures{0xd85eb6c6, 0x7124c910, 0x6b2a391d, 0x92f81cc9,
                                                           0x117e89a2, 0x20325193, 0x55d032af, 0x1913e35b,
                                                           0x72d59d5d, 0x4524fedb, 0x42d345a2, 0x23273f63};
        QCOMPARE(dailyPuzzle(year / 1 / 1).toLine(),
                 ".5...1..4.....69..8..743...3.5.....2.6.....4.4.....7.3...287..9..49.....5..6...8.");
        for (unsigned month = 1; month <= signatures.size(); ++month)
            QCOMPARE(signatureOf(year / std::chrono::month(month)), signatures[month - 1]);
    }
};

QTEST_GUILESS_MAIN(DailyTest)
#include "daily_test.moc"
