#include "app/desktop/home/ladder/rivals.h"

#include "app/desktop/home/ladder/portraits.h"
#include "app/desktop/kit/look/theme.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

std::span<const Rival> rivals()
{
    using enum Ability;
    using enum Habit;
    // The first few bring less, so that a beginner meets the abilities a few at a time.
    // clang-format off
    static constexpr auto table = std::to_array<Rival>({
        {"snail", QT_TRANSLATE_NOOP("Rival", "Sir Snail"),
         portrait::snail, 12s, Steady, {Peek}},
        {"tortoise", QT_TRANSLATE_NOOP("Rival", "Granny Tortoise"),
         portrait::tortoise, 11s, FinishesFast, {Redact, Shield}},
        {"duck", QT_TRANSLATE_NOOP("Rival", "Dizzy Duck"),
         portrait::duck, 9s, Hasty, {Rotate, Double, Erase}},
        {"crab", QT_TRANSLATE_NOOP("Rival", "Captain Crab"),
         portrait::crab, 7300ms, SavesForElite, {Redact, Shield, Lock}},
        {"bee", QT_TRANSLATE_NOOP("Rival", "Busy Bee"),
         portrait::bee, 5900ms, SpendsAtOnce, {Rotate, Double, Blind}},
        {"owl", QT_TRANSLATE_NOOP("Rival", "Professor Owl"),
         portrait::owl, skillOfLevel(1).pace, JotsEverything, {Peek, Hint, Erase}},
        {"bat", QT_TRANSLATE_NOOP("Rival", "Count Bat"),
         portrait::bat, skillOfLevel(2).pace, SavesForElite, {Redact, Double, Blind}},
        {"hare", QT_TRANSLATE_NOOP("Rival", "Hasty Hare"),
         portrait::hare, skillOfLevel(3).pace, Hasty, {Rotate, Hint, Lock}},
        {"fox", QT_TRANSLATE_NOOP("Rival", "Madame Fox"),
         portrait::fox, skillOfLevel(4).pace, FinishesFast, {Peek, Shield, Blind}},
        {"robot", QT_TRANSLATE_NOOP("Rival", "King Robot"),
         portrait::robot, skillOfLevel(5).pace, None, {Redact, Hint, Lock}},
    });
    // clang-format on
    return table;
}

QString Rival::name() const
{
    return tidyLine(tr(untranslatedName), limits::nameLength);
}

QString Rival::describeHabit() const
{
    switch (habit) {
    case Habit::JotsEverything:
        return tr("Jots a note before nearly every digit.");
    case Habit::Hasty:
        return tr("Rushes ahead, and often slips.");
    case Habit::SavesForElite:
        return tr("Saves up for the heaviest blow.");
    case Habit::SpendsAtOnce:
        return tr("Spends every point at once.");
    case Habit::FinishesFast:
        return tr("Starts slowly, and finishes fast.");
    case Habit::Steady:
        return tr("Takes as long over an easy cell as over a hard one.");
    case Habit::None:
        break;
    }
    return tr("Has no weakness.");
}

LocalGame Rival::duel() const
{
    return {.settings = {.ruleset = currentStandard, .fairness = Fairness::Level},
            .rival = LocalGame::Bot{name(), skillOfPace(pace, habit), loadout}};
}

QColor colourOfStage(int stage)
{
    const Theme &colours = theme();
    return std::array{colours.moreSeats[0], colours.moreSeats[2], colours.cursor,       colours.sides[0],
                      colours.cursor,       colours.sides[1],     colours.moreSeats[1], colours.moreSeats[3],
                      colours.sides[0],     colours.ice}
        .at(stage);
}

std::optional<int> stagePlayedIn(const Setup &setup, SeatIndex own)
{
    if (setup.mode != Mode::Duel || setup.ruleset == RulesetId::Classic || isEvened(setup))
        return std::nullopt;
    // Told from the setup alone, so that a match which was rejoined after a crash counts too.
    const SeatSetup &opponent = setup.seats[rivalOf(setup, own)];
    const auto rival = std::ranges::find_if(rivals(), [&opponent](const Rival &each) {
        return opponent.bot && opponent.loadout == each.loadout && opponent.name == each.name().toStdString();
    });
    return rival == rivals().end() ? std::nullopt : std::optional(static_cast<int>(rival - rivals().begin()));
}

} // namespace sudoduel
