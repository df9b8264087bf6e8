#pragma once

#include "core/learn/topic.h"
#include "core/vocabulary.h"

#include <array>
#include <cstdint>

// What a player has learned, and what still gives them trouble. docs/learn.md gives the rules in words.

namespace sudoduel {

struct Need;

/// A date on the player's own calendar.
using Day = std::chrono::sys_days;

/// A round of a drill is failed by so many wrong answers before it is passed.
constexpr int wrongAnswersToFail = 2;
/// After each pass in a row, until the drill comes back. One more pass, and it is mastered.
constexpr std::array gapsAfterPasses{std::chrono::days(2), std::chrono::days(5), std::chrono::days(12),
                                     std::chrono::days(30), std::chrono::days(75)};
constexpr int passesToMaster = static_cast<int>(gapsAfterPasses.size()) + 1;
/// Less is not worth a drill.
constexpr Millis troubleWorthADrill = 45s;
constexpr Millis mostTrouble = 1h;
constexpr int mostAnswersCounted = 1'000'000;

enum class DrillRound : std::uint8_t { GoesOn, Passed, Failed };

struct AnswerCount
{
    int right = 0;
    int wrong = 0;

    bool operator==(const AnswerCount &) const = default;
};

struct TopicProgress
{
    bool isLessonDone = false;
    /// Whether any round of its drill was.
    bool isPassed = false;
    AnswerCount answers;
    /// Of the round that is under way. Its right answers are those since the last wrong one.
    AnswerCount round;
    /// Passes in a row. One that comes before the drill is due does not count.
    int streak = 0;
    /// When its drill comes back. Absent before the first round, and once it is mastered.
    std::optional<Day> due;
    /// What it has cost in recent games, in time lost and in hints.
    Millis trouble{};

    bool isMastered() const { return streak == passesToMaster; }
    /// Whether its drill is waiting for a later day.
    bool restsOn(Day today) const;
    bool operator==(const TopicProgress &) const = default;
};

class LearningProgress
{
public:
    const TopicProgress &of(Topic topic) const { return m_topics[topic.index()]; }
    /// For restoring what was stored.
    void set(Topic topic, const TopicProgress &progress) { at(topic) = progress; }

    void finishLesson(Topic topic) { at(topic).isLessonDone = true; }
    /// For the first answer to each position of a drill. A pass clears the topic's trouble.
    DrillRound answerDrill(Topic topic, bool isRight, Day today);
    /// Takes in what one game needed, and lets the trouble of earlier ones fade.
    void noticeGame(std::span<const Need> needs, Day today);

    bool operator==(const LearningProgress &) const = default;

private:
    TopicProgress &at(Topic topic) { return m_topics[topic.index()]; }

    std::array<TopicProgress, Topic::count> m_topics{};
};

} // namespace sudoduel
