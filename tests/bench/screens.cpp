// Saves a picture of every screen, for a person to look at.
// Usage: bench_screens FOLDER WIDTH HEIGHT THEME LANGUAGE [TEXT-SIZE [plain]]

#include "tests/support/tour/every_screen.h"

using namespace sudoduel;
using namespace sudoduel::test;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const auto theme = enumFromId<ThemeId>(themeIds, arguments.value(4).toStdString());
    const auto language = enumFromId<Language>(languageIds, arguments.value(5).toStdString());
    if (!theme || !language || !QDir().mkpath(arguments[1])) {
        qWarning("Usage: bench_screens FOLDER WIDTH HEIGHT THEME LANGUAGE [TEXT-SIZE [plain]]");
        return 2;
    }
    const Look look{*theme, std::clamp(arguments.value(6).toInt(), smallestTextSize, largestTextSize),
                    arguments.value(7) == "plain"};
    int number = 0;
    tourEveryScreen(
        {arguments[2].toInt(), arguments[3].toInt()}, look, *language,
        [&](const QString &name, QWidget &shown) {
            shown.window()->grab().save(
                QString("%1/%2-%3.png").arg(arguments[1]).arg(++number, 2, 10, QChar(u'0')).arg(name));
        });
}
