#include "app/desktop/settings/bindings_page.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/settings/conflict_card.h"
#include "app/desktop/settings/trigger_prompt.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

/// Every page has room for as many, so that rows stay in place from one to the next.
constexpr int rowsPerPage = 13;
/// In em. With the usual spacing, the rows would be too low for the largest text.
constexpr double rowSpacing = 0.25;
/// The columns' shares of the width: the name, each kind of slot, and the button that resets.
constexpr int nameShare = 16;
constexpr std::array<int, allSlotKinds.size()> slotShares{8, 9, 11, 9};
constexpr int resetShare = 8;
constexpr int resetColumn = allSlotKinds.size() + 1;

QString headingOf(Slot::Kind kind)
{
    return std::array{BindingsPage::tr("Key"), BindingsPage::tr("Alternative"),
                      BindingsPage::tr("Controller"), BindingsPage::tr("Second player")}[indexOf(kind)];
}

bool anyHas(Control first, Control last, Slot::Kind kind)
{
    return std::ranges::any_of(controlRules, [=](const ControlRule &rule) {
        return rule.control >= first && rule.control <= last && exists({rule.control, kind});
    });
}

} // namespace

BindingsPage::BindingsPage(QWidget &screen, KeyMap &keys, Control first, Control last)
    : m_screen(screen)
    , m_keys(keys)
{
    auto *grid = new QGridLayout;
    const auto place = [grid](QWidget *widget, int line, int position) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(widget, line, position);
    };
    for (const Slot::Kind kind : allSlotKinds) {
        if (!anyHas(first, last, kind))
            continue;
        grid->addWidget(Text::caption(headingOf(kind))->centred(), 0, static_cast<int>(kind) + 1);
        grid->setColumnStretch(static_cast<int>(kind) + 1, slotShares[indexOf(kind)]);
    }
    for (int line = 1; line <= static_cast<int>(last) - static_cast<int>(first) + 1; ++line) {
        const auto control = static_cast<Control>(static_cast<int>(first) + line - 1);
        place(new Text(InputWording::name(control), 1.05), line, 0);
        for (const Slot::Kind kind : allSlotKinds) {
            if (!exists({control, kind}))
                continue;
            const Slot slot{control, kind};
            m_buttons.emplace_back(slot, (new Button)->onClick(this, [this, slot] { ask(slot); }));
            place(m_buttons.back().second, line, static_cast<int>(kind) + 1);
        }
        Button *back = (new Button(tr("Reset")))->onClick(this, [this, control] { reset(control); });
        back->setAccessibleName(tr("Reset: %1").arg(InputWording::name(control)));
        place(back, line, resetColumn);
    }
    for (int line = 1; line <= rowsPerPage; ++line)
        grid->setRowStretch(line, 1);
    grid->setColumnStretch(0, nameShare);
    grid->setColumnStretch(resetColumn, resetShare);
    setLayout(grid);
    connect(&keys, &KeyMap::labelsChanged, this, &BindingsPage::refresh);
    refresh();
}

void BindingsPage::keyPressEvent(QKeyEvent *event)
{
    const auto focused = std::ranges::find(m_buttons, focusWidget(), &std::pair<Slot, Button *>::second);
    if (event->key() == Qt::Key_Delete && focused != m_buttons.end())
        bind(focused->first, {});
    else
        event->ignore();
}

void BindingsPage::resizeEvent(QResizeEvent *)
{
    findChild<QGridLayout *>()->setVerticalSpacing(ems(this, rowSpacing));
}

void BindingsPage::ask(Slot slot)
{
    connect(new TriggerPrompt(m_screen, m_keys, slot), &TriggerPrompt::chosen, this,
            [this, slot](const Trigger &trigger) { bind(slot, trigger); });
}

void BindingsPage::bind(Slot slot, const Trigger &trigger)
{
    const QString title =
        trigger == Trigger() ? tr("Its default is taken") : tr("%1 is taken").arg(m_keys.labelOf(trigger));
    ConflictCard::Change change{title, slot.control, m_keys.bindings(), m_keys.bindings()};
    change.taken.bind(slot, trigger);
    change.swapped.swap(slot, trigger);
    ConflictCard::propose(m_screen, m_keys, change);
}

void BindingsPage::reset(Control control)
{
    ConflictCard::Change change{tr("Its default is taken"), control, m_keys.bindings(), m_keys.bindings()};
    const Bindings defaults;
    for (const Slot::Kind kind : allSlotKinds)
        change.taken.bind({control, kind}, defaults.at({control, kind}));
    change.swapped.reset(control);
    ConflictCard::propose(m_screen, m_keys, change);
}

void BindingsPage::refresh()
{
    for (const auto &[slot, button] : m_buttons) {
        const QString label = m_keys.labelOf(slot);
        button->setText(label.isEmpty() ? "–" : label);
        button->setAccessibleName(tr("%1, %2: %3")
                                      .arg(InputWording::name(slot.control), headingOf(slot.kind),
                                           label.isEmpty() ? tr("empty") : label));
    }
}

} // namespace sudoduel
