#include "app/desktop/practice/practice_options_screen.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/widgets/key_table.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/tabs.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "app/desktop/practice/binary/binary_rules.h"
#include "app/desktop/practice/checking_wording.h"
#include "app/desktop/practice/coach/coach_wording.h"

namespace sudoduel {

PracticeOptionsScreen::PracticeOptionsScreen(PracticeController &controller, const KeyMap &keys,
                                             std::optional<Topic> lesson)
{
    const auto page = [](QLayout *content) {
        auto *widget = new QWidget;
        widget->setLayout(content);
        return widget;
    };
    const Puzzle &puzzle = controller.game().puzzle();
    QBoxLayout *choices = column({options(controller), Stretch{}});
    if (lesson) {
        auto *button = new Button(tr("Lesson"));
        button->setDetail(CoachWording::nameOf(*lesson));
        choices->insertWidget(
            0, button->onClick(this, [this, topic = *lesson] { emit lessonRequested(topic); }));
    }
    auto *tabs = new Tabs;
    tabs->addPage(tr("This game"), page(halves(actions(controller), choices)));
    tabs->addPage(tr("Keys"),
                  page(halves(column({keyList(keys, puzzle), Stretch{}}),
                              puzzle.sudoku() ? column({toolKeyList(keys), Stretch{}}) : column({}))));
    Button *back = (new Button(Screen::tr("Back")))->onClick(this, &Screen::backRequested);
    setContent(
        column({row({{new Text(tr("Options"), 2.8), 1}, {tabs->buttons(), 1}, gap(1), back}), {tabs, 1}}), 52,
        back);
}

QLayout *PracticeOptionsScreen::actions(PracticeController &controller)
{
    using enum PracticeController::Sweep;
    const PracticeGame &game = controller.game();
    const auto offer = [this, &game](const QString &text, const QString &detail,
                                     const std::function<void()> &action, bool possible = true) {
        auto *button = new Button(text);
        button->setDetail(detail);
        button->setEnabled(possible && !game.isSolved());
        return button->onClick(this, [this, action] { emit actionChosen(action); });
    };
    Button *abandon = (new Button(tr("Delete this game")))->onClick(this, [this] {
        connect(new Overlay(*this, {tr("Delete it?"), tr("Your entries and notes cannot be brought back."),
                                    tr("Keep it"), tr("Delete")}),
                &Overlay::accepted, this, &PracticeOptionsScreen::abandonRequested);
    });
    QBoxLayout *offers = column({
        offer(tr("Set the bookmark here"), tr("So that you can try a guess"),
              [&] { controller.setBookmark(); }),
        offer(
            tr("Return to the bookmark"), tr("Takes back everything since"),
            [&] { controller.sweep(ReturnToBookmark); }, game.bookmarkedSheet().has_value()),
        offer(tr("Rewind"), tr("To just before your first mistake, if you have one"),
              [&] { controller.sweep(Rewind); }),
        offer(tr("Repair"), tr("Removes wrong entries, and what rested on them"),
              [&] { controller.sweep(Repair); }),
        offer(tr("Start again"), tr("Undo brings everything back"), [&] { controller.edit({}); }),
        Stretch{},
        row({{(new Button(tr("Print to PDF…")))->onClick(this, &PracticeOptionsScreen::printRequested), 1},
             {abandon, 1}}),
    });
    if (game.puzzle().sudoku()) {
        offers->insertWidget(0, offer(tr("Fill in all marks"), tr("In each cell that has none yet"),
                                      [&] { controller.sweep(FillMarks); }));
    }
    return offers;
}

QLayout *PracticeOptionsScreen::options(PracticeController &controller)
{
    Settings &settings = controller.settings();
    QStringList modes;
    for (const Checking mode : {Checking::OnRequest, Checking::Clashes, Checking::Delayed, Checking::AtOnce})
        modes.append(CheckingWording::name(mode));
    auto *checking = new Stepper(tr("Checking"), modes, static_cast<int>(settings.checking()));
    connect(checking, &Stepper::chosen, this,
            [&controller](int index) { controller.setChecking(static_cast<Checking>(index)); });

    if (!controller.game().puzzle().sudoku())
        return column({checking});
    auto *unique = new Toggle(tr("Hints may rely on one solution"));
    unique->setChecked(settings.uniquenessHints());
    unique->onClick(&controller, &PracticeController::setUniquenessHints);
    auto *clean = new Toggle(tr("An entry cleans the marks that it sees"));
    clean->setChecked(settings.autoClean());
    clean->onClick(this, [&settings](bool on) { settings.setAutoClean(on); });
    auto *fill = new Toggle(tr("Start new puzzles with all marks"));
    fill->setChecked(settings.startWithMarks());
    fill->onClick(this, [&settings](bool on) { settings.setStartWithMarks(on); });
    auto *digitFirst = new Toggle(tr("Choose the digit first, then cells"));
    digitFirst->setChecked(settings.digitFirst());
    digitFirst->onClick(this, [&settings](bool on) { settings.setDigitFirst(on); });
    auto *pairs = new Toggle(tr("Light the cells with two marks"));
    pairs->setChecked(settings.lightPairs());
    pairs->onClick(this, [&settings](bool on) { settings.setLightPairs(on); });
    return column({checking, clean, fill, digitFirst, pairs, unique});
}

QWidget *PracticeOptionsScreen::keyList(const KeyMap &keys, const Puzzle &puzzle)
{
    return new KeyTable(keys, {2, 3}, [&keys, puzzle] {
        const auto label = [&keys](Control control) { return keys.shortLabelOf(control); };
        const QString jot = InputWording::name(keys.bindings().jotModifier());
        const KeyTable::Rows writing =
            puzzle.binary()
                ? BinaryRules::keysFor(*puzzle.binary(), keys)
                : KeyTable::Rows{
                      {tr("Centre mark"), keys.withPointing(tr("%1 + digit").arg(jot), Control::PointToJot)},
                      {tr("Corner mark"),
                       tr("%1 + digit").arg(InputWording::name(keys.bindings().abilityModifier()))},
                      {tr("Next tool"), label(Control::ToggleJotting)},
                      {tr("Several cells"), tr("Drag, or %1 + move").arg(jot)},
                      {tr("Margin notes"), tr("Click the margin, or %1").arg(label(Control::Margin))},
                  };
        return writing
               + KeyTable::Rows{
                   {tr("Erase"), label(Control::ClearJottings)},
                   {tr("Undo, redo"), label(Control::Undo) + tr(", ") + label(Control::Redo)},
                   {tr("Next hint"), label(Control::Hint)},
                   {tr("Check"), label(Control::Check)},
                   {tr("Pause"), label(Control::Pause)},
               };
    });
}

QWidget *PracticeOptionsScreen::toolKeyList(const KeyMap &keys)
{
    return new KeyTable(keys, {1, 1}, [&keys] {
        KeyTable::Rows rows;
        for (const ControlRule &rule : std::span(controlRules).subspan(indexOf(Control::SelectAll))) {
            const QString label = keys.shortLabelOf(rule.control);
            rows.append({InputWording::name(rule.control), rule.control == Control::SelectAlike
                                                               ? tr("Double click, or %1").arg(label)
                                                               : label});
        }
        return rows;
    });
}

} // namespace sudoduel
