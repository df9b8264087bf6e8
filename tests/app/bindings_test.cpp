#include "app/desktop/input/input_wording.h"
#include "app/desktop/input/key_map.h"
#include "core/puzzle/random.h"

#include <QKeyEvent>
#include <QTest>

using namespace sudoduel;
using enum Control;

namespace {

Chord chord(const char *id)
{
    return chordFromId(id).value();
}

Slot mainOf(Control control)
{
    return {control, Slot::Kind::Main};
}

std::optional<Press> pressOf(const Bindings &bindings, int key, quint32 scanCode,
                             Qt::KeyboardModifiers modifiers = {}, Scope scope = Scope::Duel,
                             bool repeated = false)
{
    return KeyMap(bindings).pressFor(
        QKeyEvent(QEvent::KeyPress, key, modifiers, scanCode, 0, 0, {}, repeated), scope);
}

/// Whether everything that is bound does what it is bound to, wherever that works.
bool isUnambiguous(const Bindings &bindings)
{
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds) {
            const Trigger &trigger = bindings.at({rule.control, kind});
            for (const Scope scope : {Scope::Duel, Scope::Practice}) {
                if (trigger != Trigger() && overlap(rule.scope, scope)
                    && bindings.controlOf(trigger, scope) != rule.control)
                    return false;
            }
        }
    }
    return true;
}

struct French final : KeyboardLayout
{
    QString legendOf(PhysicalKey key) const override { return key == chord("W").key ? "Z" : ""; }
};

} // namespace

class BindingsTest : public QObject
{
    Q_OBJECT

private slots:
    void theTableFollowsTheEnum()
    {
        for (std::size_t index = 0; index < controlRules.size(); ++index) {
            QCOMPARE(indexOf(controlRules[index].control), index);
            QVERIFY(!InputWording::name(controlRules[index].control).isEmpty());
        }
    }

    void keysGoByPlaceNotByLetter()
    {
        QCOMPARE(pressOf({}, Qt::Key_Ampersand, 10), Press{Digit1});
        QCOMPARE(pressOf({}, Qt::Key_Exclam, 10, Qt::ShiftModifier), (Press{Digit1, true}));
        QCOMPARE(pressOf({}, Qt::Key_End, 87, Qt::ShiftModifier | Qt::KeypadModifier), (Press{Digit1, true}));
        QCOMPARE(pressOf({}, Qt::Key_Z, 25), Press{Up});
        QCOMPARE(pressOf({}, Qt::Key_W, 52), std::nullopt);
        QCOMPARE(pressOf({}, Qt::Key_QuoteDbl, 12, Qt::ControlModifier), Press{EliteAbility});
        QCOMPARE(pressOf({}, Qt::Key_4, 13, Qt::ControlModifier), std::nullopt);
        QCOMPARE(pressOf({}, Qt::Key_7, 0), Press{Digit7});
    }

    void digitsDoNotRepeat()
    {
        QCOMPARE(pressOf({}, Qt::Key_Left, 113, {}, Scope::Duel, true), Press{Left});
        QCOMPARE(pressOf({}, Qt::Key_1, 10, {}, Scope::Duel, true), std::nullopt);
    }

    void modifiersCanChangeButNeverCoincide()
    {
        Bindings bindings;
        bindings.setAbilityModifier(Modifier::Alt);
        QCOMPARE(pressOf(bindings, Qt::Key_1, 10, Qt::AltModifier), Press{BasicAbility});
        QCOMPARE(pressOf(bindings, Qt::Key_1, 10, Qt::ControlModifier), std::nullopt);
        bindings.setJotModifier(Modifier::Alt);
        QCOMPARE(pressOf(bindings, Qt::Key_1, 10, Qt::AltModifier), (Press{Digit1, true}));
        QCOMPARE(pressOf(bindings, Qt::Key_1, 10, Qt::ShiftModifier, Scope::Practice),
                 (Press{Digit1, false, true}));
        QCOMPARE(KeyMap(bindings).shortLabelOf(BasicAbility), "Shift+1");
    }

    void undoIsThePlatformsUntilItHasAKey()
    {
        // On a French keyboard, Z lies where Up is.
        QCOMPARE(pressOf({}, Qt::Key_Z, 25, Qt::ControlModifier, Scope::Practice), Press{Undo});
        QCOMPARE(
            pressOf(withPreset({}, Preset::OneHand), Qt::Key_Z, 52, Qt::ControlModifier, Scope::Practice),
            (Press{Digit7, false, true}));
    }

    void aSwapHandsTheOldKeyOver()
    {
        Bindings bindings;
        QCOMPARE(bindings.conflictsOf(mainOf(Check), chord("H")), std::vector{mainOf(Hint)});
        QVERIFY(bindings.conflictsOf(mainOf(BasicAbility), chord("H")).empty());
        QCOMPARE(bindings.conflictsOf(mainOf(Hint), chord("Mod+5")), std::vector{mainOf(Digit5)});
        bindings.swap(mainOf(Check), chord("H"));
        QCOMPARE(bindings.at(mainOf(Hint)), Trigger(chord("C")));
        bindings.reset(Check);
        QCOMPARE(bindings, Bindings());
    }

    void noSequenceOfChangesIsAmbiguousOrLosesEscape()
    {
        Random random(5);
        const QStringList ids{"1",     "2",     "Num1",   "W",   "H",     "Mod+1",
                              "Mod+H", "Enter", "Escape", "Tab", "Scan50"};
        Bindings bindings;
        for (int step = 0; step < 2000; ++step) {
            const Slot slot{static_cast<Control>(random.below(controlRules.size())),
                            allSlotKinds[random.below(3)]};
            const Trigger trigger = slot.kind == Slot::Kind::Pad
                                        ? Trigger(static_cast<PadButton>(random.below(padButtonCount)))
                                        : *chordFromId(ids[random.below(static_cast<int>(ids.size()))]);
            step % 7 == 0 ? bindings.reset(slot.control) : bindings.swap(slot, trigger);
            QVERIFY(isUnambiguous(bindings));
            QCOMPARE(pressOf(bindings, Qt::Key_Escape, 9), Press{Back});
            QCOMPARE(pressOf(bindings, Qt::Key_Tab, 23), std::nullopt);
        }
    }

    void presetsLeaveNothingWithoutAKey()
    {
        for (const Preset preset : allPresets) {
            const KeyMap keys(withPreset({}, preset));
            QVERIFY(isUnambiguous(keys.bindings()));
            for (const ControlRule &rule : controlRules)
                QVERIFY2(isPointing(rule.control) || !keys.labelOf(mainOf(rule.control)).isEmpty(),
                         rule.id.data());
        }
        QCOMPARE(KeyMap(withPreset({}, Preset::Vi)).labelsOf(Left), (QStringList{"H", "←"}));
    }

    void labelsFollowTheLayout()
    {
        const French french;
        QCOMPARE(InputWording::name(chord("W").key, &french), "Z");
        QCOMPARE(InputWording::name(chord("W").key, nullptr), "W");
        QCOMPARE(InputWording::name(chord("NumMultiply").key, &french), "Num *");
        QCOMPARE(InputWording::name(chord("Scan135").key, &french), "Key 135");
    }
};

QTEST_MAIN(BindingsTest)
#include "bindings_test.moc"
