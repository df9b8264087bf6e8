#include "app/desktop/play/setup/room_terms.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/file_chooser.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/play/setup/room_wording.h"
#include "app/files/puzzles/puzzle_file.h"

#include <QFileInfo>

#include <set>

namespace sudoduel {
namespace {

template <typename Value>
int positionOf(const Value &value, const std::vector<Value> &values)
{
    return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

} // namespace

RoomTerms::RoomTerms(Venue venue, Columns columns)
    : m_venue(venue)
    , m_mode(addChoice(tr("Mode"), [this](int index) { chooseMode(m_modes[index]); }))
    , m_rules(addChoice(
          tr("Rules"),
          [this](int index) { m_settings.ruleset = index == 0 ? currentStandard : RulesetId::Classic; }))
    , m_fairness(
          addChoice(tr("Odds"), [this](int index) { m_settings.fairness = static_cast<Fairness>(index); }))
    , m_series(addChoice(tr("Series"), [this](int index) { m_settings.bestOf = static_cast<BestOf>(index); }))
    , m_time(addChoice(tr("Time"), [this](int index) { chooseTime(timeChoices()[index]); }))
    , m_puzzle(addChoice(tr("Puzzle"), [this](int index) { choosePuzzle(index); }))
    , m_abilities(addChoice(tr("Abilities"), [this](int index) { m_settings.abilities = index == 0; }))
    , m_circle(addChoice(tr("Throw"), [this](int index) { m_settings.circle = static_cast<Circle>(index); }))
    , m_watchers(addChoice(tr("Watchers"), [this](int index) { m_settings.watchers = index == 0; }))
    , m_file(new Button(tr("File…")))
    , m_error(Text::paragraph({}, theme().error))
{
    QLayout *puzzle = row({{m_puzzle, 1}, m_file});
    if (columns == Columns::One)
        setLayout(column({m_mode, m_series, m_rules, m_fairness, m_time, puzzle, m_abilities, m_circle,
                          m_watchers, Stretch{}}));
    else
        setLayout(row({{column({m_mode, m_series, m_rules, m_fairness, Stretch{}}), 3},
                       {column({m_time, puzzle, m_abilities, m_circle, m_watchers, Stretch{}}), 4}}));
    m_error->hide();
    m_file->setAccessibleDescription(tr("Use a puzzle from a file"));
    m_file->onClick(this, [this] {
        chooseFileToOpen(*this, tr("Choose a puzzle"), [this](const QString &path) { loadPuzzle(path); });
    });
    setSettings({});
}

Stepper *RoomTerms::addChoice(const QString &label, const std::function<void(int)> &apply)
{
    auto *stepper = new Stepper(label, {});
    connect(stepper, &Stepper::chosen, this, [this, apply](int index) {
        apply(index);
        publish();
    });
    return stepper;
}

std::vector<std::optional<Millis>> RoomTerms::timeChoices() const
{
    std::set<std::optional<Millis>> times{1min,  2min,  3min,  4min,  5min,  7min,
                                          10min, 15min, 20min, 30min, 60min, m_settings.limit};
    if (isStandard())
        times.insert(std::nullopt);
    return {times.begin(), times.end()};
}

void RoomTerms::chooseTime(std::optional<Millis> limit)
{
    m_settings.hasChosenLimit = limit.has_value();
    m_settings.limit = limit.value_or(defaultTimeLimit);
}

void RoomTerms::chooseMode(Mode mode)
{
    m_settings.mode = mode;
    if (m_settings.puzzle && findPuzzleError(*m_settings.puzzle, mode))
        m_settings.puzzle.reset();
}

void RoomTerms::choosePuzzle(int index)
{
    m_settings.puzzle.reset();
    if (ruleOf(m_settings.mode).puzzleDraw == PuzzleDraw::ByFillLevel)
        m_settings.fill = allFillLevels[index];
    else
        m_settings.grade = index == 0 ? std::nullopt : std::optional(static_cast<Grade>(index - 1));
}

QWidget *RoomTerms::errorText() const
{
    return fitted(m_error);
}

void RoomTerms::setModes(const std::vector<Mode> &modes)
{
    m_modes = modes;
    setSettings(m_settings);
}

void RoomTerms::setClassicOnly(bool classicOnly)
{
    m_isClassicOnly = classicOnly;
    setSettings(m_settings);
}

void RoomTerms::setSettings(const RoomSettings &settings)
{
    m_settings = settings;
    QStringList modes;
    for (const Mode mode : m_modes)
        modes.append(ModeWording::name(mode));
    m_mode->setChoices(modes, positionOf(settings.mode, m_modes));
    m_rules->setChoices({tr("Standard"), tr("Classic")}, settings.ruleset == RulesetId::Classic ? 1 : 0);
    //: Kinds of match. In an even one the slower player gets more clues; in a level one both get the same.
    const QStringList kinds{tr("Even match"), tr("Same puzzle")};
    m_fairness->setChoices(kinds, static_cast<int>(settings.fairness));
    m_series->setChoices(
        {RoomWording::name(BestOf::One), RoomWording::name(BestOf::Three), RoomWording::name(BestOf::Five)},
        static_cast<int>(settings.bestOf));
    showTimes();
    showPuzzles();
    m_abilities->setChoices({tr("On"), tr("Off: a plain race")}, settings.abilities ? 0 : 1);
    m_circle->setChoices({tr("Three gestures"), tr("Five gestures")}, static_cast<int>(settings.circle));
    m_watchers->setChoices({tr("Welcome"), tr("Not allowed")}, settings.watchers ? 0 : 1);
    showWhatApplies();
}

void RoomTerms::showTimes()
{
    QStringList times;
    for (const std::optional<Millis> time : timeChoices())
        times.append(time ? Wording::clock(std::chrono::ceil<std::chrono::seconds>(*time)) : tr("By pace"));
    const bool followsPace = isStandard() && !m_settings.hasChosenLimit;
    m_time->setChoices(times, followsPace ? 0 : positionOf(std::optional(m_settings.limit), timeChoices()));
}

void RoomTerms::showWhatApplies()
{
    const ModeRule &rule = ruleOf(m_settings.mode);
    m_mode->setVisible(m_modes.size() > 1 || m_venue == Venue::Room);
    m_rules->setVisible(m_settings.allowsStandard() && !m_isClassicOnly);
    m_fairness->setVisible(isStandard() && !m_settings.hasChosenPuzzle());
    m_series->setVisible(rule.teams == teamCount);
    m_time->setVisible(rule.hasTimeLimit);
    m_abilities->setVisible(rule.hasAbilities);
    m_circle->setVisible(rule.hasTurns());
    m_watchers->setVisible(m_venue == Venue::Room);
    m_file->setVisible(isEnabled());
}

/// The choices are the fill levels, or a duel puzzle and the grades; and last a file's puzzle, if there is
/// one.
void RoomTerms::showPuzzles()
{
    const PuzzleDraw draw = ruleOf(m_settings.mode).puzzleDraw;
    QStringList puzzles{isStandard() ? tr("By pace") : tr("Duel puzzle")};
    int current = 0;
    if (draw == PuzzleDraw::ByFillLevel) {
        puzzles.clear();
        for (const FillLevel level : allFillLevels)
            puzzles.append(ModeWording::name(level));
        current = static_cast<int>(m_settings.fill);
    } else if (draw == PuzzleDraw::ByGrade) {
        for (int grade = 0; grade < gradeCount; ++grade)
            puzzles.append(Wording::name(static_cast<Grade>(grade)));
        current = m_settings.grade ? static_cast<int>(*m_settings.grade) + 1 : 0;
    }
    if (m_settings.puzzle) {
        current = static_cast<int>(puzzles.size());
        puzzles.append(tr("File, %n clue(s)", nullptr, m_settings.puzzle->filledCells().size()));
    }
    m_puzzle->setChoices(puzzles, current);
}

void RoomTerms::loadPuzzle(const QString &path)
{
    const ReadResult<Grid> puzzle = readPlayablePuzzle(path, m_settings.mode);
    if (!puzzle) {
        m_error->setText(puzzle.error().inFile(QFileInfo(path).fileName()));
        return m_error->show();
    }
    m_settings.puzzle = *puzzle;
    publish();
}

void RoomTerms::publish()
{
    m_error->hide();
    setSettings(m_settings);
    emit changed(m_settings);
}

} // namespace sudoduel
