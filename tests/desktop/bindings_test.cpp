#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/kit/input/input_wording.h"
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

Slot secondOf(Control control)
{
    return {control, Slot::Kind::Second};
}

/// What the first player and the second make of one key.
using Presses = std::pair<std::optional<Press>, std::optional<Press>>;

Presses pressesOf(const Bindings &bindings, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
                  bool repeated = false)
{
    const KeyMap keys(bindings);
    QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0, {}, repeated);
    const auto heardBy = [&](Hands hands) {
        std::optional<Press> result;
        BoardInput input(keys, Scope::Duel, hands);
        QObject::connect(&input, &BoardInput::pressed, [&result](Press press) { result = press; });
        input.handle(event);
        return result;
    };
    return {heardBy(Hands::First), heardBy(Hands::Second)};
}

Presses byFirst(Press press)
{
    return {press, std::nullopt};
}

Presses bySecond(Control control)
{
    return {std::nullopt, Press{control}};
}

/// Whether everything that is bound does what it is bound to, wherever that works.
bool isUnambiguous(const Bindings &bindings)
{
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds) {
            const Trigger &trigger = bindings.at({rule.control, kind});
            if (trigger == Trigger())
                continue;
            for (const Scope scope : {Scope::Duel, Scope::Practice}) {
                const std::optional<Control> found =
                    kind == Slot::Kind::Second ? bindings.secondPlayersControlOf(std::get<Chord>(trigger).key)
                                               : bindings.controlOf(trigger, scope);
                if (overlap(rule.scope, scope) && found != rule.control)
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

    void selectAllFollowsItsLetterAndLeavesADigitItsKey()
    {
        // On a French keyboard, A lies where Q is.
        QCOMPARE(pressOf({}, Qt::Key_A, 24, Qt::ControlModifier, Scope::Practice), Press{SelectAll});
        QCOMPARE(KeyMap().shortLabelOf(SelectAll), "Ctrl+A");
        Bindings bindings;
        bindings.bind(mainOf(Digit4), chord("A"));
        QCOMPARE(pressOf(bindings, Qt::Key_A, 38, Qt::ControlModifier, Scope::Practice),
                 (Press{Digit4, false, true}));
        QCOMPARE(shortcutClashesIn(bindings, nullptr),
                 (std::vector<ShortcutClash>{{Shortcut::SelectAll, Digit4}}));
        QCOMPARE(KeyMap(bindings).labelsOf(SelectAll), QStringList());
    }

    void aShortcutAndAControlNeverBothClaimAKey()
    {
        using Clashes = std::vector<ShortcutClash>;
        const auto with = [](Control control, const char *id) {
            Bindings bindings;
            bindings.bind(mainOf(control), chord(id));
            return bindings;
        };
        const Bindings hinting = with(Hint, "Mod+Z");
        QCOMPARE(shortcutClashesIn(hinting, nullptr), (Clashes{{Shortcut::Undo, Hint}}));
        QCOMPARE(pressOf(hinting, Qt::Key_Z, 52, Qt::ControlModifier, Scope::Practice), Press{Hint});
        QCOMPARE(KeyMap(hinting).labelsOf(Undo), QStringList());

        QCOMPARE(shortcutClashesIn(with(Digit7, "Z"), nullptr), (Clashes{{Shortcut::Undo, Digit7, true}}));
        QCOMPARE(pressOf(with(Digit7, "Z"), Qt::Key_Z, 52, Qt::ControlModifier, Scope::Practice),
                 Press{Undo});
        QCOMPARE(shortcutClashesIn(with(Undo, "Mod+Y"), nullptr), (Clashes{{Shortcut::Redo, Undo}}));
        QCOMPARE(shortcutClashesIn(with(Check, "Mod+V"), nullptr), (Clashes{{Shortcut::Paste, Check}}));
        QCOMPARE(shortcutClashesIn(with(Chat, "F11"), nullptr), (Clashes{{Shortcut::FullScreen, Chat}}));
        QCOMPARE(shortcutClashesIn(with(BasicAbility, "Mod+Z"), nullptr), Clashes());

        const French french;
        QCOMPARE(shortcutClashesIn(hinting, &french), Clashes());
        QCOMPARE(shortcutClashesIn(with(Hint, "Mod+W"), &french), (Clashes{{Shortcut::Undo, Hint}}));
        for (const Preset preset : allPresets)
            QCOMPARE(shortcutClashesIn(withPreset({}, preset), nullptr), Clashes());
    }

    void theOlderKeyCodesMeanTheSame()
    {
        for (const auto &[key, code, control] : {std::tuple{Qt::Key_Up, 98U, Up},
                                                 {Qt::Key_Left, 100U, Left},
                                                 {Qt::Key_Right, 102U, Right},
                                                 {Qt::Key_Down, 104U, Down}}) {
            QCOMPARE(pressOf({}, key, code), Press{control});
            QCOMPARE(pressesOf({}, key, code), bySecond(control));
        }
        QCOMPARE(pressOf({}, Qt::Key_Delete, 107), Press{ClearJottings});
        QCOMPARE(pressOf({}, Qt::Key_Enter, 108, Qt::KeypadModifier), Press{Chat});
        QCOMPARE(pressOf({}, Qt::Key_PageUp, 99, {}, Scope::Practice), Press{ScrollUp});
        QCOMPARE(pressesOf({}, Qt::Key_Slash, 112, Qt::KeypadModifier), bySecond(BasicAbility));
        // These have the codes that the arrows and Page Down have today.
        for (const auto &[key, code] : {std::pair{Qt::Key_Print, 111U},
                                        {Qt::Key_AltGr, 113U},
                                        {Qt::Key_Super_R, 116U},
                                        {Qt::Key_Menu, 117U}})
            QCOMPARE(pressOf({}, key, code, {}, Scope::Practice), std::nullopt);
    }

    void arrowsThatWereBoundByTheirOlderCodesStillMove()
    {
        Bindings bindings;
        bindings.bind(mainOf(Up), chord("Scan98"));
        bindings.bind(mainOf(Down), chord("NumEnter"));
        QCOMPARE(pressOf(bindings, Qt::Key_Up, 98), Press{Up});
        QCOMPARE(pressOf(bindings, Qt::Key_Down, 104), Press{Down});
    }

    void capsLockIsWhatTheLayoutMakesItUntilItIsBound()
    {
        QCOMPARE(pressOf({}, Qt::Key_CapsLock, 66), std::nullopt);
        QCOMPARE(pressOf({}, Qt::Key_Backspace, 66), Press{ClearJottings});
        Bindings bindings;
        bindings.bind(mainOf(ToggleJotting), chord("CapsLock"));
        QCOMPARE(pressOf(bindings, Qt::Key_CapsLock, 66), Press{ToggleJotting});
        QCOMPARE(pressOf(bindings, Qt::Key_Backspace, 66), Press{ToggleJotting});
        QCOMPARE(pressOf(bindings, Qt::Key_Control, 66), std::nullopt);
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
                            allSlotKinds[random.below(allSlotKinds.size())]};
            const Trigger trigger = slot.kind == Slot::Kind::Pad
                                        ? Trigger(static_cast<PadButton>(random.below(padButtonCount)))
                                        : *chordFromId(ids[random.below(static_cast<int>(ids.size()))]);
            step % 7 == 0 ? bindings.reset(slot.control) : bindings.swap(slot, trigger);
            QVERIFY(isUnambiguous(bindings));
            QCOMPARE(pressOf(bindings, Qt::Key_Escape, 9), Press{Back});
            QCOMPARE(pressOf(bindings, Qt::Key_Tab, 23, {}, Scope::Practice), std::nullopt);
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

    void aDuelHasKeysForTargetsChatAndButtons()
    {
        QVERIFY(isUnambiguous({}));
        QCOMPARE(pressOf({}, Qt::Key_Tab, 23), Press{NextTarget});
        QCOMPARE(pressOf({}, Qt::Key_Return, 36), Press{Chat});
        QCOMPARE(pressOf({}, Qt::Key_Enter, 104, Qt::KeypadModifier), Press{Chat});

        QCOMPARE(pressOf({}, Qt::Key_O, 32, {}, Scope::Practice), Press{More});
    }

    void twoPlayersShareAKeyboard()
    {
        QCOMPARE(pressesOf({}, Qt::Key_W, 25), byFirst({Up}));
        QCOMPARE(pressesOf({}, Qt::Key_Exclam, 10, Qt::ShiftModifier), byFirst({Digit1, true}));
        QCOMPARE(pressesOf({}, Qt::Key_Escape, 9), byFirst({Back}));
        QCOMPARE(pressesOf({}, Qt::Key_Up, 111), bySecond(Up));
        QCOMPARE(pressesOf({}, Qt::Key_0, 90), bySecond(ToggleJotting));
        QCOMPARE(pressesOf({}, Qt::Key_Comma, 91), bySecond(ClearJottings));
        QCOMPARE(pressesOf({}, Qt::Key_Slash, 106), bySecond(BasicAbility));
        QCOMPARE(pressesOf({}, Qt::Key_Up, 111, {}, true), bySecond(Up));
        QCOMPARE(pressesOf({}, Qt::Key_1, 87, {}, true), Presses());
    }

    void theSecondPlayerIgnoresModifiersAndNumLock()
    {
        for (const Qt::KeyboardModifier held :
             {Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier, Qt::MetaModifier}) {
            for (const quint32 scanCode : {87U, 0U}) {
                QCOMPARE(pressesOf({}, Qt::Key_1, scanCode, held | Qt::KeypadModifier), bySecond(Digit1));
                QCOMPARE(pressesOf({}, Qt::Key_End, scanCode, held | Qt::KeypadModifier), bySecond(Digit1));
            }
        }
    }

    void theSecondPlayersKeysConflictOnlyWithEachOther()
    {
        Bindings bindings;
        QVERIFY(bindings.conflictsOf(secondOf(Digit1), chord("W")).empty());
        QVERIFY(bindings.conflictsOf(mainOf(Chat), chord("NumMinus")).empty());
        QCOMPARE(bindings.conflictsOf(secondOf(Digit1), chord("Up")), std::vector{secondOf(Up)});
        QVERIFY(!Bindings::accepts(secondOf(Up), chord("Mod+I")));
        QVERIFY(!Bindings::accepts(secondOf(Hint), chord("I")));

        bindings.swap(secondOf(Digit1), chord("W"));
        QCOMPARE(pressesOf(bindings, Qt::Key_W, 25), bySecond(Digit1));
        QCOMPARE(pressesOf(bindings, Qt::Key_1, 87), byFirst({Digit1}));
        QCOMPARE(pressOf(bindings, Qt::Key_W, 25), Press{Up});
        QCOMPARE(withPreset(bindings, Preset::Vi).at(secondOf(Digit1)), Trigger(chord("W")));
        bindings.reset(Digit1);
        QCOMPARE(bindings, Bindings());
    }

    void eachOfTwoPlayersIsToldOfTheirOwnKeys()
    {
        KeyMap keys;
        QCOMPARE(keys.labelsOf(Up), (QStringList{"↑", "W"}));
        QCOMPARE(keys.labelsOf(Up, Hands::First), QStringList{"W"});
        QCOMPARE(keys.labelsOf(Up, Hands::Second), QStringList{"↑"});
        QCOMPARE(keys.labelsOf(BasicAbility, Hands::First), QStringList{"Ctrl+1"});
        QCOMPARE(keys.labelsOf(Back, Hands::First), QStringList{"Esc"});
        QCOMPARE(keys.labelsOf(Back, Hands::Second), QStringList());
        keys.setPadCount(1);
        QCOMPARE(keys.shortLabelOf(BasicAbility, Hands::First), "Ctrl+1");
        QCOMPARE(keys.shortLabelOf(BasicAbility, Hands::Second), "Num / / LB");
        keys.setPadCount(2);
        QCOMPARE(keys.shortLabelOf(BasicAbility, Hands::First), "Ctrl+1 / LB");
    }

    void presetsLeaveTheFirstOfTwoPlayersEveryControl()
    {
        for (const Preset preset : allPresets) {
            const KeyMap keys(withPreset({}, preset));
            for (const ControlRule &rule : controlRules) {
                if (rule.scope != Scope::Practice && !isPointing(rule.control))
                    QVERIFY2(!keys.labelsOf(rule.control, Hands::First).isEmpty(), rule.id.data());
            }
        }
    }

    void labelsFollowTheLayout()
    {
        const French french;
        QCOMPARE(InputWording::name(chord("W").key, &french), "Z");
        QCOMPARE(InputWording::name(chord("W").key, nullptr), "W");
        QCOMPARE(InputWording::name(chord("NumMultiply").key, &french), "Num *");
        QCOMPARE(InputWording::name(chord("Scan148").key, &french), "Key 148");
    }
};

QTEST_MAIN(BindingsTest)
#include "bindings_test.moc"
