#include "app/desktop/practice/help_panel.h"

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/practice/binary/binary_rules.h"
#include "app/desktop/practice/check_message.h"
#include "app/desktop/practice/hint_message.h"
#include "app/desktop/practice/hints/message_panel.h"

namespace sudoduel {

HelpPanel::HelpPanel(PracticeController &controller, const KeyMap &keys)
    : m_controller(controller)
    , m_keys(keys)
    , m_messages(new MessagePanel)
{
    const std::array<std::pair<QString, QString>, 4> labels{
        {{tr("1  Where to look"), tr("Shades the easiest cells")},
         {tr("2  What to look at"), tr("Lights what is involved")},
         {tr("3  Why"), tr("Explains the step")},
         {tr("4  Fill it in"), tr("Fills the next cell")}}};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        Button *rung = m_rungs[index] = new Button(labels[index].first);
        rung->setDetail(labels[index].second);
        rung->setFocusPolicy(Qt::TabFocus);
        rung->onClick(this, [this, index] { emit rungRequested(static_cast<Rung>(index + 1)); });
    }
    setLayout(column(
        {row({{m_rungs[0], 1}, {m_rungs[1], 1}}), row({{m_rungs[2], 1}, {m_rungs[3], 1}}), {m_messages, 1}}));

    connect(&controller, &PracticeController::changed, this, &HelpPanel::refresh);
    connect(&controller.ladder(), &HintLadder::changed, this, &HelpPanel::refresh);
    connect(&keys, &KeyMap::labelsChanged, this, &HelpPanel::refresh);
    connect(&controller, &PracticeController::checked, this, &HelpPanel::showCheck);
    connect(&controller, &PracticeController::filledByHint, this, [this](const Answer &answer) {
        if (!m_controller.game().isSolved())
            m_messages->setMessage(messageOf(answer, m_controller.game().puzzle()));
    });
    connect(&controller, &PracticeController::swept, this,
            [this](PracticeController::Sweep kind, const Sheet &before) {
                if (!m_controller.game().isSolved())
                    m_messages->setMessage(CheckMessage::ofSweep(kind, before, m_controller.game().sheet()));
            });
    refresh();
}

void HelpPanel::refresh()
{
    const Rung rung = m_controller.ladder().rung();
    for (std::size_t index = 0; index < m_rungs.size(); ++index) {
        m_rungs[index]->accented(index + 1 == indexOf(rung) ? theme().hintShade : QColor());
        m_rungs[index]->setEnabled(!m_controller.isPaused() && !m_controller.game().isSolved());
    }
    if (rung == Rung::None)
        showStanding();
    else
        showHint();
}

void HelpPanel::showHint()
{
    const HintLadder &ladder = m_controller.ladder();
    const Hints *hints = ladder.hints();
    if (hints && hints->isBlocked()) {
        return m_messages->setMessage(
            {tr("Something on the board is wrong"),
             {tr("No step from here would be sound. Look for the slip yourself, or let Check show it.")}},
            {{tr("Check"), [this] { m_controller.check(); }}});
    }
    if (!hints || ladder.rung() == Rung::Fill)
        return m_messages->setMessage({tr("Thinking…"), {}},
                                      {{tr("Cancel"), [this] { m_controller.ladder().close(); }}});
    Message message = messageOf(ladder, m_controller.game().puzzle());
    // The hints are sound all the same, since they believe no marks that they cannot prove.
    if (!m_controller.game().wrongMarks().empty()) {
        message.paragraphs.prepend(
            tr("Careful: the centre marks of some cell leave out its answer. Check shows where."));
        if (ladder.rung() != Rung::Why)
            return m_messages->setMessage(message, {{tr("Check"), [this] { m_controller.check(); }}});
    }
    if (ladder.rung() != Rung::Why)
        return m_messages->setMessage(message);
    m_messages->setMessage(
        message,
        {{(hints->shades()[*ladder.focus()].fills ? tr("Place it (%1)") : tr("Write it into the marks (%1)"))
              .arg(m_keys.shortLabelOf(Control::Accept)),
          [this] { m_controller.applyHint(); }}});
}

void HelpPanel::showCheck(const SpotSet &wrong)
{
    if (wrong.empty())
        return m_messages->setMessage(
            {tr("All correct so far"), {tr("Everything that you have entered is right.")}});
    m_messages->setMessage(
        CheckMessage::ofMistakes(m_controller.game()),
        {{tr("Rewind"), [this] { m_controller.sweep(PracticeController::Sweep::Rewind); }},
         {tr("Repair"), [this] { m_controller.sweep(PracticeController::Sweep::Repair); }}});
}

void HelpPanel::showStanding()
{
    const PracticeGame &game = m_controller.game();
    if (game.isSolved()) {
        const QString time = Wording::clock(game.elapsed());
        m_messages->setMessage(
            {tr("Solved in %1!").arg(time),
             {game.hintsTaken() == 0 ? tr("And without a single hint.")
                                     : tr("With %n hint(s).", nullptr, game.hintsTaken())}},
            {{tr("Another puzzle"), [this] { emit anotherRequested(); }},
             {tr("Done"), [this] { emit leaveRequested(); }}});
    } else if (m_controller.isPaused()) {
        m_messages->setMessage({tr("Paused"), {tr("The timer has stopped.")}},
                               {{tr("Resume"), [this] { m_controller.setPaused(false); }}});
    } else if (game.filledCount() == game.openCount()) {
        m_messages->setMessage({tr("Full, but not solved"), {tr("At least one entry is wrong.")}},
                               {{tr("Check"), [this] { m_controller.check(); }}});
    } else if (const BinaryPuzzle *binary = game.puzzle().binary()) {
        m_messages->setMessage(
            {tr("The rules"),
             BinaryRules::of(*binary)
                 << tr("Stuck? Press %1 for a hint.").arg(m_keys.shortLabelOf(Control::Hint))});
    } else {
        m_messages->setMessage({tr("Stuck?"),
                                {tr("Take one rung at a time, or press %1 to climb. Hints follow your centre "
                                    "marks, and never give a digit away until you ask.")
                                     .arg(m_keys.shortLabelOf(Control::Hint))}});
    }
}

} // namespace sudoduel
