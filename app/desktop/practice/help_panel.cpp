#include "app/desktop/practice/help_panel.h"

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/practice/binary/binary_rules.h"
#include "app/desktop/practice/check_message.h"
#include "app/desktop/practice/hint_message.h"
#include "app/desktop/practice/hints/explanation.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "app/desktop/practice/hints/reasoning_view.h"
#include "app/desktop/practice/hints/technique_wording.h"

namespace sudoduel {

HelpPanel::HelpPanel(PracticeController &controller, const KeyMap &keys)
    : m_controller(controller)
    , m_keys(keys)
    , m_messages(new MessagePanel)
    , m_climb(new Button)
    , m_lesson(new Button(tr("Lesson")))
{
    m_climb->onClick(this, [this] { emit rungRequested(rungAfter(m_controller.ladder().rung())); });
    m_lesson->onClick(this, [this] { emit lessonRequested(m_topic.value_or(Topic())); });
    for (Button *button : {m_climb, m_lesson})
        button->setFocusPolicy(Qt::TabFocus);
    m_messages->addBesideOffers(m_climb);
    m_messages->addBesideTitle(m_lesson);
    setLayout(column({m_messages}));

    connect(&m_messages->body(), &ReasoningView::walked, &controller.ladder(), &HintLadder::walkTo);
    connect(&controller, &PracticeController::changed, this, &HelpPanel::refresh);
    connect(&controller.ladder(), &HintLadder::changed, this, &HelpPanel::refresh);
    connect(&keys, &KeyMap::labelsChanged, this, &HelpPanel::refresh);
    connect(&controller, &PracticeController::checked, this, &HelpPanel::showCheck);
    connect(&controller, &PracticeController::filledByHint, this,
            [this](const Answer &answer) { showDone(messageOf(answer, m_controller.game().puzzle())); });
    connect(&controller, &PracticeController::narrowedByHint, this, [this](const CellHint &hint) {
        showDone(Explanation::done(hint));
        offerLesson(topicOf(hint));
    });
    connect(&controller, &PracticeController::swept, this,
            [this](PracticeController::Sweep kind, const Sheet &before) {
                showDone(CheckMessage::ofSweep(kind, before, m_controller.game().sheet()));
            });
    refresh();
}

void HelpPanel::setGoal(std::optional<Technique> technique)
{
    m_goal = technique;
    refresh();
}

void HelpPanel::setEpilogue(const QStringList &paragraphs)
{
    m_epilogue = paragraphs;
    if (m_controller.game().isSolved())
        refresh();
}

void HelpPanel::addBelow(QWidget *widget)
{
    layout()->addWidget(widget);
}

void HelpPanel::refresh()
{
    const HintLadder &ladder = m_controller.ladder();
    const Rung rung = ladder.rung();
    const bool isBlocked = ladder.hints() && ladder.hints()->isBlocked();
    m_climb->setText(rung == Rung::None ? tr("Hint") : (rung < Rung::Why ? tr("More") : tr("Do it")));
    m_climb->setAccessibleDescription(std::array{tr("Shades the easiest cells"),
                                                 tr("Lights what is involved"), tr("Explains the step"),
                                                 tr("Takes the step")}[indexOf(rungAfter(rung)) - 1]);
    m_climb->accented(rung == Rung::None ? QColor() : theme().hintShade);
    m_climb->setHidden(m_controller.isPaused() || m_controller.game().isSolved() || isBlocked);
    const CellHint *hint = ladder.sudokuHint();
    offerLesson(hint ? topicOf(*hint) : std::nullopt);
    if (rung == Rung::None)
        showStanding();
    else
        showHint();
}

void HelpPanel::offerLesson(std::optional<Topic> topic)
{
    m_topic = topic;
    m_lesson->setVisible(m_topic.has_value());
}

void HelpPanel::showDone(const Message &message)
{
    if (!m_controller.game().isSolved())
        m_messages->setMessage(message);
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
        const QString warning =
            tr("Careful: the centre marks of some cell leave out its answer. Check shows where.");
        if (ladder.rung() != Rung::Why) {
            // These paragraphs go on from their title.
            message.paragraphs.append(warning);
            return m_messages->setMessage(message, {{tr("Check"), [this] { m_controller.check(); }}});
        }
        message.prepend(warning);
    }
    if (ladder.rung() != Rung::Why)
        return m_messages->setMessage(message);
    m_messages->setMessage(message, {{{}, [this] { m_controller.applyHint(); }}});
    m_messages->body().walkTo(ladder.link());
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
             QStringList{game.hintsTaken() == 0 ? tr("And without a single hint.")
                                                : tr("With %n hint(s).", nullptr, game.hintsTaken())}
                 + m_epilogue},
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
    } else if (m_goal) {
        m_messages->setMessage(
            {TechniqueWording::nameOf(*m_goal),
             {tr("This puzzle needs this technique. Fill in what you can, and then look for it."),
              tr("Stuck? Press %1 for a hint.").arg(m_keys.shortLabelOf(Control::Hint))}});
        offerLesson(*m_goal);
    } else {
        m_messages->setMessage({tr("Stuck?"),
                                {tr("Press Hint, or %1. It starts with where to look, and gives nothing away "
                                    "until you ask for more.")
                                     .arg(m_keys.shortLabelOf(Control::Hint))}});
    }
}

} // namespace sudoduel
