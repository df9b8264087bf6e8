#include "app/desktop/learn/lesson_list_screen.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/coach/coach_wording.h"

namespace sudoduel {

LessonListScreen::LessonListScreen(const LearningProgress &progress, const std::optional<DrillOffer> &offer)
{
    const std::span<const Topic> topics = topicsInOrder();
    const auto isPassed = [&progress](Topic topic) { return progress.of(topic).isPassed; };
    auto *table = new Table(tr("Lessons"), {1, 7, 5});
    QList<QStringList> rows;
    for (const Topic topic : topics)
        rows.append(
            {QString::number(rows.size() + 1), CoachWording::nameOf(topic), standingOf(progress.of(topic))});
    table->setRows(rows, {});
    connect(table, &Table::chosen, this, [this, topics](int row) { emit lessonRequested(topics[row]); });

    const auto passed = std::ranges::count_if(topics, isPassed);
    QBoxLayout *content =
        column({titleRow(tr("Learn")),
                {table, 1},
                Text::caption(tr("Drills passed: %1 of %2").arg(passed).arg(Topic::count))});
    const auto next = std::ranges::find_if_not(topics, isPassed);
    Button *best = nullptr;
    if (next != topics.end()) {
        table->highlightRow(placeOf(*next));
        table->setCurrentIndex(table->model()->index(placeOf(*next), 0));
    }
    if (offer)
        best = offerButton(*offer, progress.of(offer->topic).isLessonDone);
    else if (next != topics.end())
        best = nextLessonButton(*next, passed == 0);
    if (best)
        content->insertWidget(1, best->accented(theme().hintShade));
    setContent(content, 40, best ? static_cast<QWidget *>(best) : table);
}

Button *LessonListScreen::offerButton(const DrillOffer &offer, bool isLessonDone)
{
    auto *button = new Button(CoachWording::titleOf(offer));
    button->setDetail(CoachWording::reasonFor(offer));
    return button->onClick(this, [this, topic = offer.topic, isLessonDone] {
        isLessonDone ? emit drillRequested(topic) : emit lessonRequested(topic);
    });
}

Button *LessonListScreen::nextLessonButton(Topic topic, bool isTheFirstStep)
{
    //: A button. %1 is a lesson's name.
    auto *button =
        new Button((isTheFirstStep ? tr("Start: %1") : tr("Next: %1")).arg(CoachWording::nameOf(topic)));
    button->setDetail(tr("Or pick any lesson below"));
    return button->onClick(this, [this, topic] { emit lessonRequested(topic); });
}

QString LessonListScreen::standingOf(const TopicProgress &progress)
{
    if (progress.isMastered())
        return tr("Mastered");
    if (progress.isPassed)
        return tr("Drill passed");
    return progress.isLessonDone ? tr("Lesson done") : QString();
}

} // namespace sudoduel
