#include "app/desktop/kit/look/palettes.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/board/duel_board.h"
#include "tests/support/text_probe.h"
#include "tests/support/tour/every_screen.h"

#include <QVector3D>
#include <QXmlStreamReader>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize smallestWindow(800, 600);
constexpr double leastContrast = 4.5;

/// Describes each text whose contrast is too low, but for those of a control that is switched off.
QStringList faintIn(const TextProbe &probe)
{
    QStringList faint;
    for (const TextProbe::Run &run : probe.runs()) {
        const QColor background = probe.backgroundOf(run);
        const double contrast = contrastOf(mixed(background, run.colour, run.colour.alphaF()), background);
        if (run.opacity == 1 && contrast < leastContrast)
            faint.append(
                QString("%1 on %2 is %3").arg(run.colour.name(), background.name()).arg(contrast, 0, 'f', 1));
    }
    return faint;
}

/// Those of `texts` that the widgets inside `shown` display, or give to a screen reader.
QStringList foundIn(const QWidget &shown, const QSet<QString> &texts)
{
    QStringList found;
    for (const QWidget *widget : shown.findChildren<QWidget *>()) {
        for (const QString &text : {widget->property("text").toString(), widget->accessibleName(),
                                    widget->accessibleDescription()}) {
            if (texts.contains(text))
                found.append(text);
        }
    }
    return found;
}

/// A white ground for a widget with a fault that the checks must find.
struct Specimen : QWidget
{
    Specimen(QWidget *widget, QSize size)
    {
        setLook({});
        setFont(readingFont(20));
        setPalette(QPalette(Qt::white, Qt::white));
        setAutoFillBackground(true);
        resize(size);
        widget->setParent(this);
        widget->resize(size);
    }
};

QStringList clippedIn(QWidget *widget, QSize size)
{
    const ClipLog log;
    Specimen(widget, size).grab();
    return log.texts();
}

/// How a colour looks without one kind of cone, by the matrices of Machado, Oliveira and Fernandes (2009).
QVector3D seenWithout(int cone, const QColor &colour)
{
    constexpr std::array<std::array<QVector3D, 3>, 3> matrices{{
        {{{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
        {{{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
        {{{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}},
    }};
    const QVector3D linear(std::pow(colour.redF(), 2.2F), std::pow(colour.greenF(), 2.2F),
                           std::pow(colour.blueF(), 2.2F));
    QVector3D seen;
    for (int part = 0; part < 3; ++part)
        seen[part] =
            std::pow(std::clamp(QVector3D::dotProduct(matrices[cone][part], linear), 0.F, 1.F), 1 / 2.2F);
    return seen;
}

/// The English texts that the language's file renders differently.
QSet<QString> englishIn(Language language)
{
    QFile file(QString("../../translations/sudoduel_%1.ts").arg(languageIds[indexOf(language)].data()));
    file.open(QIODevice::ReadOnly);
    QSet<QString> sources;
    QSet<QString> translations;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && (xml.name() == u"source" || xml.name() == u"translation")) {
            QSet<QString> &set = xml.name() == u"source" ? sources : translations;
            set.insert(xml.readElementText(QXmlStreamReader::SkipChildElements));
        }
    }
    // These are also the names of a button and a key.
    return sources - translations - QSet<QString>{"Start", "Space"};
}

} // namespace

class AppearanceTest : public QObject
{
    Q_OBJECT

private slots:
    void theChecksSeeClippedText()
    {
        const QString text = "Every row holds each digit once";
        const QStringList noted{'"' + text + '"'};
        QCOMPARE(clippedIn(new Text(text), {400, 40}), QStringList());
        QCOMPARE(clippedIn(new Text(text), {100, 40}), noted);
        QCOMPARE(clippedIn(Text::paragraph(text), {100, 200}), QStringList());
        QCOMPARE(clippedIn(Text::paragraph(text), {100, 20}), noted);
        QCOMPARE(clippedIn(new Button(text), {500, 60}), QStringList());
        QCOMPARE(clippedIn(new Button(text), {100, 60}), noted);
        auto *detailed = new Button("Go");
        detailed->setDetail(text);
        QCOMPARE(clippedIn(detailed, {100, 80}), noted);
    }

    void theChecksSeeAScreenThatIsTooSmall()
    {
        GameWindow game(smallestWindow);
        const ClipLog log;
        game.window.grab();
        QCOMPARE(log.texts(), QStringList());
        game.find<QAbstractButton>("How to play")->setFixedWidth(40);
        game.window.grab();
        QVERIFY(log.texts().contains("\"How to play\""));
    }

    void theChecksSeeFaintText()
    {
        const auto faultsOf = [](const QColor &colour) {
            Specimen specimen(new Text("Faint", 1, colour), {200, 40});
            return faintIn(TextProbe(specimen));
        };
        // The two greys on either side of the limit.
        QCOMPARE(faultsOf(QColor(0x767676)), QStringList());
        QCOMPARE(faultsOf(QColor(0x777777)), QStringList{"#777777 on #ffffff is 4.5"});
        QCOMPARE(faultsOf(Qt::white), QStringList{"#ffffff on #ffffff is 1.0"});
        QCOMPARE(faultsOf(QColor(0, 0, 0, 60)).size(), 1);
    }

    void theChecksSeeUntranslatedText()
    {
        auto *button = new Button("Settings");
        button->setAccessibleName("Cancel");
        button->setAccessibleDescription("Back");
        const Specimen specimen(button, {200, 40});
        const QSet<QString> english = englishIn(Language::German);
        QCOMPARE(foundIn(specimen, english), (QStringList{"Settings", "Cancel", "Back"}));
        button->setText("Einstellungen");
        QCOMPARE(foundIn(specimen, english), (QStringList{"Cancel", "Back"}));
    }

    void theChecksSeeColoursThatMerge()
    {
        const QColor brick(0xd0, 0x50, 0x40);
        const QColor moss(0x60, 0x98, 0x30);
        QVERIFY(seenWithout(1, brick).distanceToPoint(seenWithout(1, moss)) < 0.15F);
        QVERIFY(seenWithout(2, brick).distanceToPoint(seenWithout(2, moss)) > 0.5F);
    }

    void everyTextColourCanBeRead_data()
    {
        QTest::addColumn<Look>("look");
        for (const ThemeId theme : {ThemeId::Blackboard, ThemeId::Paper, ThemeId::HighContrast}) {
            QTest::addRow("%s", themeIds[indexOf(theme)].data()) << Look{theme};
            QTest::addRow("%s, orange", themeIds[indexOf(theme)].data())
                << Look{.theme = theme, .safeSides = true};
        }
    }

    void everyTextColourCanBeRead()
    {
        QFETCH(Look, look);
        QStringList faint;
        std::size_t checked = 0;
        tourEveryScreen({1280, 800}, look, Language::English, [&](const QString &screen, QWidget &shown) {
            const TextProbe probe(shown);
            checked += probe.runs().size();
            for (const QString &fault : faintIn(probe))
                faint.append(screen + ": " + fault);
        });
        faint.removeDuplicates();
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join(u'\n')));
        QVERIFY(checked > 1000);

        // What passes too quickly for the tour, or depends on the player's own colouring.
        const Theme colours = themeFor(look);
        for (const QColor &ink : {colours.chalk, colours.cursor})
            QVERIFY(contrastOf(ink, colours.plate) >= leastContrast
                    && contrastOf(ink, colours.errorPlate) >= leastContrast);
        for (const QColor &cell : colours.cellColours) {
            for (const QColor &ink : {colours.chalk, colours.cursor, colours.entry(), colours.marks()})
                QVERIFY2(contrastOf(ink, cell) >= leastContrast,
                         qPrintable(ink.name() + " on " + cell.name()));
        }
        for (const QColor &chip : {colours.ice, colours.tiers[0], colours.tiers[1], colours.tiers[2]})
            QVERIFY(contrastOf(colours.boardBottom, chip) >= leastContrast);
    }

    void safeSidesStayApartWithAnyColourBlindness()
    {
        for (const ThemeId id : {ThemeId::Blackboard, ThemeId::Paper, ThemeId::HighContrast}) {
            const Theme colours = themeFor({.theme = id, .safeSides = true});
            for (int cone = 0; cone < 3; ++cone)
                QVERIFY(
                    seenWithout(cone, colours.sides[0]).distanceToPoint(seenWithout(cone, colours.sides[1]))
                    > 0.5F);
        }
    }

    void everythingIsTranslatedAndFits_data()
    {
        QTest::addColumn<int>("language");
        QTest::addColumn<Look>("look");
        for (const Language language : spokenLanguages) {
            const char *id = languageIds[indexOf(language)].data();
            QTest::addRow("%s", id) << static_cast<int>(language) << Look();
            QTest::addRow("%s, large and plain", id)
                << static_cast<int>(language) << Look{.textSize = largestTextSize, .plainFont = true};
        }
    }

    void everythingIsTranslatedAndFits()
    {
        QFETCH(int, language);
        QFETCH(Look, look);
        const auto spoken = static_cast<Language>(language);
        const QSet<QString> english = spoken == Language::English ? QSet<QString>() : englishIn(spoken);
        QVERIFY(spoken == Language::English || english.size() > 500);
        QStringList untranslated;
        const ClipLog clipped;
        tourEveryScreen(smallestWindow, look, spoken, [&](const QString &, QWidget &shown) {
            shown.grab();
            untranslated += foundIn(shown, english);
        });
        QVERIFY2(clipped.texts().isEmpty(), qPrintable(clipped.texts().join(u'\n')));
        QVERIFY2(untranslated.isEmpty(), qPrintable(untranslated.join(u'\n')));
    }

    void pluralsFollowTheLanguage()
    {
        const auto clues = [](int count) {
            return QCoreApplication::translate("sudoduel::CollectionScreen", "%n clue(s)", nullptr, count);
        };
        applyLanguage(Language::English);
        QCOMPARE((QStringList{clues(1), clues(2)}), (QStringList{"1 clue", "2 clues"}));
        applyLanguage(Language::Arabic);
        const auto noun = [&clues](int count) { return clues(count).remove(QString::number(count)); };
        QVERIFY(noun(2) != noun(3) && noun(3) != noun(11));
    }

    void aPathKeepsItsOrderInAnArabicSentence()
    {
        const QString path = QDir::toNativeSeparators("/games/saves");
        applyLanguage(Language::Arabic);
        QVERIFY(cannotSave(path, {}).value().contains(u'\u202a' + path + u'\u202c'));
        applyLanguage(Language::English);
        QVERIFY(cannotSave(path, {}).value().startsWith(path + " could not"));
    }

    void arabicMirrorsMenusButNotTheGridOrTheKeypad()
    {
        DuelWindow game(defaultLoadout, defaultLoadout, smallestWindow,
                        [](GameWindow &window) { window.context.settings.setLanguage(Language::Arabic); });
        const auto *board = game.window.currentScreen()->findChild<DuelBoard *>();
        QVERIFY(board->rectAt({0, 0}).left() < board->rectAt({0, 8}).left());
        QVERIFY(game.find<QAbstractButton>("1")->x() < game.find<QAbstractButton>("3")->x());
        game.press(Qt::Key_Right);
        QCOMPARE(board->cursorPlace(), (GridPlace{0, 1}));

        game.window.showMenu();
        emit game.showing<MenuScreen>()->playRequested();
        game.run();
        QVERIFY(game.find<QAbstractButton>(Screen::tr("Back"))->x() < smallestWindow.width() / 4);
    }

    void reducedMotionHoldsStill()
    {
        DuelWindow game(defaultLoadout, defaultLoadout, smallestWindow,
                        [](GameWindow &window) { window.context.settings.setLook({.reducedMotion = true}); });
        auto *board = game.find<DuelBoard>("Red's board");
        game.client->act(wrongMove(cellNamed("r1c2")));
        game.run(50ms);
        const QImage early = board->grab().toImage();
        game.run(800ms);
        QCOMPARE(board->grab().toImage(), early);
        game.run(300ms);
        QVERIFY(board->grab().toImage() != early);
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
