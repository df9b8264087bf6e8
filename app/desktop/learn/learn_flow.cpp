#include "app/desktop/learn/learn_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/learn/drill_screen.h"
#include "app/desktop/learn/lesson_list_screen.h"
#include "app/desktop/learn/lesson_screen.h"
#include "core/sudoku/drill.h"

#include <QPointer>

namespace sudoduel {

LearnFlow::LearnFlow(Context &context, Navigator &navigator, std::uint64_t seed)
    : m_context(context)
    , m_navigator(navigator)
    , m_seeds(seed)
{}

template <typename Search, typename Use>
void LearnFlow::find(const Search &search, const Use &use)
{
    // The screen of whichever flow came before must not outlive that flow.
    if (!std::exchange(m_hasScreen, true))
        connect(m_navigator.open<Screen>(), &Screen::backRequested, this, &LearnFlow::goBack);
    m_task.start([search, use](const std::stop_token &, const BackgroundTask::Post &post) {
        post([use, found = search()] { use(found); });
    });
}

void LearnFlow::showList()
{
    m_task.cancel();
    m_hasScreen = true;
    m_returnsToList = true;
    const LearningLog &log = m_context.learning;
    const auto *list =
        m_navigator.open<LessonListScreen>(log.progress(), drillToOffer(log.progress(), log.today()));
    connect(list, &LessonListScreen::lessonRequested, this, &LearnFlow::showLesson);
    connect(list, &LessonListScreen::drillRequested, this, &LearnFlow::showDrill);
    connect(list, &Screen::backRequested, this, [this] {
        m_task.cancel();
        emit ended();
    });
}

void LearnFlow::showLesson(Topic topic)
{
    find([topic] { return exampleFor(topic); },
         [this, topic](const Exercise &example) {
             const auto *lesson = m_navigator.open<LessonScreen>(m_context.keys, topic, example);
             connect(lesson, &LessonScreen::drillRequested, this, [this, topic] { showDrill(topic); });
             connect(lesson, &LessonScreen::puzzleRequested, this,
                     [this, topic] { choosePuzzle(*topic.technique()); });
             connect(lesson, &Screen::backRequested, this, &LearnFlow::goBack);
         });
}

void LearnFlow::showDrill(Topic topic)
{
    if (const auto kept = std::exchange(m_setAside, {}); kept && kept->exercise().topic == topic) {
        m_task.cancel();
        return openDrill(*kept);
    }
    find([topic, seed = m_seeds.next()] { return exerciseFor(topic, seed); },
         [this](const Exercise &first) { openDrill(Attempt(first)); });
}

void LearnFlow::openDrill(const Attempt &first)
{
    const Topic topic = first.exercise().topic;
    auto *drill = m_navigator.open<DrillScreen>(m_context.keys, first);
    drill->setScore(m_context.learning.progress().of(topic).round.right);
    connect(drill, &DrillScreen::decided, this, [this, drill](bool isRight) { record(*drill, isRight); });
    connect(drill, &DrillScreen::solved, this, [this, drill] {
        m_context.learning.finishLesson(drill->topic());
        m_context.speaker.play(drill->isPassed() ? Sound::Solved : Sound::Correct);
    });
    connect(drill, &DrillScreen::mistaken, this, [this] { m_context.speaker.play(Sound::Mistake); });
    connect(drill, &DrillScreen::positionRequested, this, [this, drill] { showNextPosition(*drill); });
    connect(drill, &DrillScreen::lessonRequested, this, [this, drill] {
        if (!drill->attempt().isSolved())
            m_setAside = drill->attempt();
        showLesson(drill->topic());
    });
    connect(drill, &DrillScreen::nextLessonRequested, this, [this, topic] {
        const std::optional<Topic> next = topicAfter(topic);
        next ? showLesson(*next) : showList();
    });
    connect(drill, &Screen::backRequested, this, &LearnFlow::goBack);
}

void LearnFlow::showNextPosition(DrillScreen &screen)
{
    find([topic = screen.topic(), seed = m_seeds.next()] { return exerciseFor(topic, seed); },
         [drill = QPointer(&screen)](const Exercise &exercise) {
             if (drill)
                 drill->setAttempt(Attempt(exercise));
         });
}

void LearnFlow::record(DrillScreen &screen, bool isRight)
{
    LearningLog &log = m_context.learning;
    const Topic topic = screen.topic();
    // The first position belongs to the lesson, where a miss is part of learning.
    if (!isRight && !log.progress().of(topic).isLessonDone)
        return;
    const bool passes = log.answerDrill(topic, isRight) == DrillRound::Passed;
    screen.setScore(passes ? answersToPass : log.progress().of(topic).round.right);
}

void LearnFlow::choosePuzzle(Technique technique)
{
    find([technique, seed = m_seeds.next()] { return puzzleNeeding(technique, seed); },
         [this, technique](const Grid &clues) { emit puzzleChosen(clues, technique); });
}

void LearnFlow::goBack()
{
    m_task.cancel();
    m_returnsToList ? showList() : emit ended();
}

} // namespace sudoduel
