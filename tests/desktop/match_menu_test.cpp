#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/match/match_menu.h"
#include "tests/support/mode_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize smallWindow(800, 600);

} // namespace

/// What can be done from the menu while a match goes on.
class MatchMenuTest : public QObject
{
    Q_OBJECT

private slots:
    void theMenuChangesTheVolumeAndGoesBackToPlaying()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        duel.press(Qt::Key_Escape);
        QCOMPARE(duel.window.focusWidget(), duel.find<QAbstractButton>("Keep playing"));
        QVERIFY(duel.words().contains("Lock\n\n\nCtrl+3"));
        QTest::keyClick(duel.find<Stepper>("Effects"), Qt::Key_Left);
        duel.click("Mute");
        QCOMPARE(duel.context.settings.volumes(), (Volumes{.effects = 60, .muted = true}));
        duel.press(Qt::Key_Escape);
        duel.press(Qt::Key_Right);
        duel.press(Qt::Key_5);
        QCOMPARE(duel.own().filled, 1);
    }

    void aKeyIsChangedWithoutLeavingTheMatch()
    {
        DuelWindow duel(defaultLoadout, defaultLoadout, smallWindow);
        duel.fill(*duel.client, 10);
        duel.press(Qt::Key_Escape);
        duel.click("Change keys");
        duel.click("Basic ability, Key: Ctrl+1");
        duel.press(Qt::Key_Q);
        duel.click("Keep playing");
        QVERIFY(!duel.window.currentScreen()->findChild<Popup *>());
        QVERIFY(!duel.words().contains("Ctrl+1"));
        duel.press(Qt::Key_Q);
        QVERIFY(duel.words().contains("You used Peek"));
        QCOMPARE(Settings(duel.context.folder).bindings(), duel.context.keys.bindings());
    }
};

QTEST_MAIN(MatchMenuTest)
#include "match_menu_test.moc"
