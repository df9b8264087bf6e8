#include "core/learn/progress.h"

#include "core/learn/needs.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr std::chrono::days gapAfterFailing(1);
/// So that one hint is just enough for an offer, until the next game.
constexpr Millis troubleOfAHint = troubleWorthADrill;
constexpr int troubleKeptPercent = 75;

void countAnswer(AnswerCount &count, bool isRight)
{
    int &counted = isRight ? count.right : count.wrong;
    counted = std::min(counted + 1, mostAnswersCounted);
}

void passRound(TopicProgress &progress, Day today)
{
    progress.isPassed = true;
    progress.trouble = {};
    if (progress.restsOn(today) || progress.isMastered())
        return;
    progress.due.reset();
    if (++progress.streak < passesToMaster)
        progress.due = today + gapsAfterPasses[progress.streak - 1];
}

void failRound(TopicProgress &progress, Day today)
{
    progress.streak = 0;
    progress.due = today + gapAfterFailing;
}

} // namespace

bool TopicProgress::restsOn(Day today) const
{
    // A date beyond the longest gap was set by a wrong clock.
    return due && *due > today && *due <= today + gapsAfterPasses.back();
}

DrillRound LearningProgress::answerDrill(Topic topic, bool isRight, Day today)
{
    TopicProgress &progress = at(topic);
    countAnswer(progress.answers, isRight);
    countAnswer(progress.round, isRight);
    if (!isRight)
        progress.round.right = 0;
    if (progress.round.right < answersToPass && progress.round.wrong < wrongAnswersToFail)
        return DrillRound::GoesOn;
    progress.round = {};
    isRight ? passRound(progress, today) : failRound(progress, today);
    return isRight ? DrillRound::Passed : DrillRound::Failed;
}

void LearningProgress::noticeGame(std::span<const Need> needs, Day today)
{
    if (needs.empty())
        return;
    for (TopicProgress &progress : m_topics)
        progress.trouble =
            std::chrono::floor<std::chrono::seconds>(progress.trouble * troubleKeptPercent / 100);
    for (const Need &need : needs) {
        const Millis cost = std::chrono::floor<std::chrono::seconds>(need.lost) + need.hints * troubleOfAHint;
        if (cost == 0ms)
            continue;
        TopicProgress &progress = at(need.topic);
        progress.trouble = std::min(progress.trouble + cost, mostTrouble);
        // Trouble in a real game outweighs a pass, but no drill is offered twice in a day.
        if (progress.trouble >= troubleWorthADrill && progress.restsOn(today))
            progress.due = today + gapAfterFailing;
    }
}

} // namespace sudoduel
