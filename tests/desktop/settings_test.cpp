#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/input/presets.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/settings/settings_screen.h"
#include "app/files/text/text_file.h"
#include "tests/support/game_window.h"

#include <QLockFile>
#include <QStringEncoder>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Slot hintKey{Control::Hint, Slot::Kind::Main};

struct Stored
{
    explicit Stored(const QByteArray &content)
    {
        if (!saveFile(path, content))
            qFatal("Cannot write the settings");
    }

    QString text() const { return readTextFile(path).value(); }

    QTemporaryDir home;
    DataFolder folder{home.path()};
    QString path = folder.pathOf("settings.ini");
};

struct SettingsWindow : GameWindow
{
    explicit SettingsWindow(const QString &page)
    {
        click("Settings");
        click(page);
    }

    void step(const QString &stepper, Qt::Key key)
    {
        find<Stepper>(stepper)->setFocus();
        press(key);
    }
};

} // namespace

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void everythingLasts()
    {
        const Stored stored("");
        Bindings bindings = withPreset({}, Preset::OneHand);
        bindings.setJotModifier(Modifier::Ctrl);
        bindings.swap({Control::Hint, Slot::Kind::Pad}, PadButton::A);
        bindings.swap({Control::Up, Slot::Kind::Second}, *chordFromId("Num8"));
        const Look look{ThemeId::Paper, 120, true, true, true};
        Settings before(stored.folder);
        before.setBindings(bindings);
        before.setLook(look);
        before.setLanguage(Language::Arabic);
        before.setVolumes({10, 0, true});
        before.setFullScreen(true);

        const Settings after(stored.folder);
        QCOMPARE(after.problems(), QStringList());
        QCOMPARE(after.bindings(), bindings);
        QCOMPARE(after.look(), look);
        QCOMPARE(after.language(), Language::Arabic);
        QCOMPARE(after.volumes(), (Volumes{10, 0, true}));
        QVERIFY(after.fullScreen());
    }

    void aFileEditedByHandJustWorks_data()
    {
        const QString text = "# mine\r\n[Look]\r\n  Theme = Paper "
                             "\r\nplainfont=yes\r\n[keys]\r\nhint=k\r\n[player]\r\nname=Zoë\r\n";
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("with a mark") << "\xef\xbb\xbf" + text.toUtf8();
        QTest::newRow("Latin-1") << text.toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
    }

    void aFileEditedByHandJustWorks()
    {
        QFETCH(QByteArray, content);
        const Stored stored(content);
        Settings(stored.folder).setBotLevel(3);
        const Settings settings(stored.folder);
        QCOMPARE(settings.problems(), QStringList());
        QCOMPARE(settings.look(), (Look{.theme = ThemeId::Paper, .plainFont = true}));
        QCOMPARE(settings.bindings().at(hintKey), Trigger(*chordFromId("K")));
        QCOMPARE(settings.name(), "Zoë");
        QCOMPARE(settings.botLevel(), 3);
    }

    void whatPeopleAddToAValueIsPassedOver()
    {
        const Stored stored(
            "version=1 # mine\n[look]\nlanguage=ｄｅ\ntheme='paper'.\ntextSize=120 % # larger\n"
            "[keys]\nhint=K # near J\ncheck='\n[player]\nname=Ｂo #1.\n");
        const Settings settings(stored.folder);
        QCOMPARE(settings.language(), Language::German);
        QCOMPARE(settings.look(), (Look{ThemeId::Paper, 120}));
        QCOMPARE(settings.bindings().at(hintKey), Trigger(*chordFromId("K")));
        QCOMPARE(settings.name(), "Ｂo #1.");
        QCOMPARE(settings.problems().size(), 1);
        QVERIFY(settings.problems().at(0).endsWith(": keys/check."));
    }

    void badValuesFallBackAndAreNamed()
    {
        const QByteArray content = "[look]\ntheme=neon\ntextSize=110\n[sound]\nmusic=900\nefects=5\n"
                                   "[keys]\ndigit1=J\nhint=J\ncheck=Escape\n";
        const Stored stored(content);
        Settings settings(stored.folder);
        QCOMPARE(settings.look(), Look{.textSize = 110});
        QCOMPARE(settings.volumes(), Volumes());
        QCOMPARE(settings.bindings().controlOf(*chordFromId("J"), Scope::Practice), Control::Digit1);
        QCOMPARE(settings.bindings().at(hintKey), Bindings().at(hintKey));
        QVERIFY(settings.problems().at(0).endsWith("keys/hint, keys/check, look/theme, sound/music."));
        QVERIFY(settings.problems().at(1).endsWith("sound/efects."));

        settings.setBotLevel(2);
        QCOMPARE(readTextFile(stored.path + ".old").value(), content);
        QVERIFY(!stored.text().contains("neon") && stored.text().contains("efects"));
    }

    void aKeyInTheFileBeatsTheDefaultOfAnotherControl()
    {
        const Stored stored("[keys]\nbasicAbility=O\neliteAbility=Enter\n[controller]\nbasicAbility=rt\n");
        const Settings settings(stored.folder);
        QCOMPARE(settings.problems(), QStringList());
        const KeyMap keys(settings.bindings());
        QCOMPARE(keys.labelsOf(Control::BasicAbility).at(0), "O");

        QCOMPARE(keys.labelsOf(Control::Chat), QStringList{"Num Enter"});
        QCOMPARE(keys.bindings().at({Control::NextTarget, Slot::Kind::Pad}), Trigger());
        QCOMPARE(keys.labelsOf(Control::BasicAbility, Hands::Second), QStringList{"Num /"});
    }

    void aDamagedFileKeepsWhatCanBeRead()
    {
        const Stored stored("[player]\nname=Ann\n" + QByteArray(300, '\0')
                            + "ic=4\n[lo\n[play]\nbotLevel=4\n[sound]\nmus");
        Settings settings(stored.folder);
        QVERIFY(settings.problems().at(0).contains("damaged"));
        settings.setAutoClean(false);
        const Settings mended(stored.folder);
        QCOMPARE(mended.name(), "Ann");
        QCOMPARE(mended.botLevel(), 4);
        QVERIFY(!mended.problems().join(u' ').contains("damaged"));
    }

    void aValueWithoutANameIsDamage()
    {
        const Stored stored("=4\n[player]\nname=Ann\n");
        Settings settings(stored.folder);
        QCOMPARE(settings.problems().size(), 1);
        QVERIFY(settings.problems().at(0).contains("damaged"));
        settings.setAutoClean(false);
        const Settings mended(stored.folder);
        QCOMPARE(mended.name(), "Ann");
        QCOMPARE(mended.problems(), QStringList());
    }

    void aNewerFileLosesNothing()
    {
        const Stored stored("version=7\n[look]\ntheme=neon\nplainFont=true\nsparkle=3\n[keys]\ntaunt=T\n");
        Settings settings(stored.folder);
        QVERIFY(settings.problems().at(0).contains("newer"));
        QCOMPARE(settings.look(), Look{.plainFont = true});
        settings.setLook({.textSize = 120});
        settings.setBindings(withPreset({}, Preset::Vi));
        for (const char *line : {"version=7", "theme=neon", "sparkle=3", "taunt=T", "textSize=120"})
            QVERIFY2(stored.text().contains(line), line);
    }

    void problemsAndFailedSavesAreShown()
    {
        const Stored stored("[look]\ntheme=neon\n");
        FakeClock clock;
        Context context(clock, {loopback(), stored.home.path(), {}});
        const MainWindow window(context);
        QVERIFY(window.findChild<NoticeBar *>()->accessibleName().contains("look/theme"));

        GameWindow game;
        QVERIFY(QDir(game.folder.path()).mkpath("settings.ini/in the way"));
        game.context.settings.setBotLevel(5);
        QVERIFY(game.window.findChild<NoticeBar *>()->accessibleName().contains("could not be saved"));
        QCOMPARE(game.context.settings.botLevel(), 5);
    }

    void aConflictNamesTheOtherActionAndOffersASwap()
    {
        SettingsWindow game("Practice keys");
        game.click("Next hint, Key: H");
        game.press(Qt::Key_C);
        QVERIFY(game.words().contains("“Check” has C, and would get H instead."));
        game.click("Cancel");
        QCOMPARE(game.context.keys.bindings(), Bindings());

        game.click("Next hint, Key: H");
        game.press(Qt::Key_C);
        game.click("Swap");
        QVERIFY(game.words().contains("Check, Key: H"));
        QCOMPARE(Settings(game.context.folder).bindings().at(hintKey), Trigger(*chordFromId("C")));
        game.click("Reset: Check");
        game.click("Swap");
        QCOMPARE(game.context.keys.bindings(), Bindings());
    }

    void aKeyCanSimplyBeTaken()
    {
        SettingsWindow game("Practice keys");
        game.click("Next hint, Key: H");
        game.press(Qt::Key_C);
        game.click("Take it");
        QVERIFY(game.words().contains("Next hint, Key: C") && game.words().contains("Check, Key: empty"));

        // An empty slot has nothing to give in return.
        game.click("Check, Key: empty");
        game.press(Qt::Key_C);
        QVERIFY(game.words().contains("“Next hint” has C, and would be left without it."));
        QVERIFY(!game.words().contains("Swap"));
    }

    void takingAShortcutIsAskedFirst()
    {
        SettingsWindow game("Practice keys");
        game.click("Next hint, Key: H");
        game.press(Qt::Key_F11);
        QVERIFY(game.words().contains("F11 would be “Next hint”, not “Full screen”."));
        game.click("Cancel");
        QCOMPARE(game.context.keys.bindings(), Bindings());

        game.click("Next hint, Key: H");
        game.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(game.words().contains("Ctrl+Z would be “Next hint”, not “Undo”."));
        game.click("Take it");
        QVERIFY(game.words().contains("Next hint, Key: Ctrl+Z") && game.words().contains("Undo, Key: empty"));
    }

    void aModifierThatWouldTakeAShortcutIsAskedFirst()
    {
        SettingsWindow game("Controls");
        Bindings bindings;
        bindings.setAbilityModifier(Modifier::Alt);
        bindings.bind(hintKey, *chordFromId("Mod+Z"));
        game.context.keys.setBindings(bindings);
        game.step("For abilities", Qt::Key_Left);
        QVERIFY(game.words().contains("Ctrl+Z would be “Next hint”, not “Undo”."));
        QCOMPARE(game.context.keys.bindings(), bindings);
        game.click("Take it");
        QCOMPARE(game.context.keys.bindings().abilityModifier(), Modifier::Ctrl);
    }

    void theCaptureTakesEveryKeyOrSaysWhyNot()
    {
        SettingsWindow game("Practice keys");
        const auto clickWith = [&game](Qt::MouseButton button) {
            QTest::mouseClick(game.window.windowHandle(), button, {}, {5, 5});
            game.run();
        };
        game.click("Next hint, Key: H");
        game.press(Qt::Key_Shift);
        QVERIFY(game.words().contains("only changes what other keys do"));
        game.press(Qt::Key_Tab);
        QVERIFY(game.words().contains("Tab moves the focus"));
        clickWith(Qt::MiddleButton);
        QVERIFY(game.words().contains("only the two on its side"));
        game.press(Qt::Key_CapsLock);
        game.click("Next hint, Alternative: empty");
        clickWith(Qt::BackButton);
        QCOMPARE(KeyMap(Settings(game.context.folder).bindings()).labelsOf(Control::Hint),
                 (QStringList{"CapsLock", "Mouse 4"}));

        game.click("Next hint, Controller: Y");
        game.press(Qt::Key_K);
        QVERIFY(game.words().contains("for a controller's button"));
    }

    void keysThatTheFirstReleaseStoredStayBound()
    {
        const Stored stored("version=1\n[keys]\nhint=F11\ncheck=Mod+Z\npause=Scan135\nmargin=Scan166\n");
        const Settings settings(stored.folder);
        QCOMPARE(settings.problems(), QStringList());
        const KeyMap keys(settings.bindings());
        const auto controlFor = [&keys](int key, quint32 scanCode, Qt::KeyboardModifiers held = {}) {
            return keys.pressFor(QKeyEvent(QEvent::KeyPress, key, held, scanCode, 0, 0), Scope::Practice);
        };
        QCOMPARE(controlFor(Qt::Key_F11, 95), Press{Control::Hint});
        QCOMPARE(controlFor(Qt::Key_Z, 52, Qt::ControlModifier), Press{Control::Check});
        QCOMPARE(controlFor(Qt::Key_Menu, 135), Press{Control::Pause});
        QCOMPARE(controlFor(Qt::Key_Back, 166), Press{Control::Margin});
    }

    void savingDoesNotWaitForALock()
    {
        const Stored stored("[play]\nbotLevel=2\n");
        QLockFile lock(stored.path + ".lock");
        QVERIFY(lock.tryLock());
        Settings settings(stored.folder);
        QVERIFY(saveFile(stored.path, "[play]\nbotLevel=2\n[look]\ntheme=paper\n"));
        settings.setBotLevel(4);
        QVERIFY(stored.text().contains("botLevel=4") && stored.text().contains("theme=paper"));
    }

    void theSecondPlayersKeysAndTabCanBeBound()
    {
        SettingsWindow game("Game keys");
        game.click("Move up, Second player: ↑");
        game.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(game.words().contains("Move up, Second player: W"));
        QVERIFY(game.words().contains("Move up, Alternative: W"));
        QVERIFY(!game.words().contains("Chat or phrases, Second player"));
        QCOMPARE(Settings(game.context.folder).bindings(), game.context.keys.bindings());

        game.click("Chat or phrases, Key: Enter");
        game.press(Qt::Key_Tab);
        game.click("Swap");
        QVERIFY(game.words().contains("Chat or phrases, Key: Tab"));
        QVERIFY(game.words().contains("Next target, Key: Enter"));

        game.click("Controls");
        game.click("Reset all keys and buttons");
        game.click("Replace");
        QCOMPARE(Settings(game.context.folder).bindings(), Bindings());
    }

    void labelsElsewhereFollowTheBindings()
    {
        SettingsWindow game("Controls");
        game.click("vi keys");
        game.step("To jot", Qt::Key_Left);
        game.press(Qt::Key_Escape);
        game.click("How to play");
        QVERIFY(game.words().contains("K H J L  or  ↑ ← ↓ →") && game.words().contains("Alt + digit"));
    }

    void menusIgnoreTheBindings()
    {
        SettingsWindow game("Digit keys");
        Bindings hostile;
        for (int digit = 1; const char *id : {"Up", "Down", "Left", "Right", "Enter", "Space"})
            hostile.bind({controlOf(Digit(digit++)), Slot::Kind::Main}, *chordFromId(id));
        game.context.keys.setBindings(hostile);
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<MenuScreen>());
        for (int step = 0; step < 6; ++step)
            game.press(Qt::Key_Down);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            game.press(key);
        game.click("Reset all keys and buttons");
        game.click("Replace");
        QCOMPARE(game.context.keys.bindings(), Bindings());
    }

    void lookAndLanguageChangeAtOnceAndKeepTheFocus()
    {
        SettingsWindow game("General");
        game.step("Theme", Qt::Key_Right);
        QVERIFY(game.window.grab().toImage().pixelColor(2, 2).lightness() > 200);
        game.step("Language", Qt::Key_Right);
        game.press(Qt::Key_Right);
        QVERIFY(game.words().contains("Einstellungen"));
        QCOMPARE(game.window.focusWidget()->accessibleDescription(), "Deutsch");
        game.press(Qt::Key_F11);
        QVERIFY(game.window.isFullScreen() && Settings(game.context.folder).fullScreen());
    }

    void theSystemsFirstSpokenLanguageIsUsed()
    {
        QCOMPARE(bestLanguageFor({"fr-FR", "es-MX", "de"}), Language::Spanish);
        QCOMPARE(bestLanguageFor({"en-GB", "ja"}), Language::English);
        QCOMPARE(bestLanguageFor({"C"}), Language::English);
    }
};

QTEST_MAIN(SettingsTest)
#include "settings_test.moc"
