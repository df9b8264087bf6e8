#include "app/desktop/match/room_terms.h"

#include "app/desktop/look/wording.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/stepper.h"
#include "app/desktop/widgets/text.h"
#include "app/files/puzzle_file.h"

#include <QFileInfo>

#include <set>

namespace sudoduel {

RoomTerms::RoomTerms()
    : m_time(new Stepper(tr("Time"), {}))
    , m_puzzle(new Stepper(tr("Puzzle"), {}))
    , m_abilities(new Stepper(tr("Abilities"), {}))
    , m_watchers(new Stepper(tr("Watchers"), {}))
    , m_file(new Button(tr("Use a puzzle from a file…")))
    , m_error(Text::paragraph({}, theme().error))
{
    setLayout(column({m_time, m_puzzle, m_abilities, m_watchers, m_file, {fitted(m_error), 1}}));
    connect(m_time, &Stepper::chosen, this, [this](int index) {
        m_settings.limit = timeChoices()[index];
        publish();
    });
    // The choices are a duel puzzle, each grade, and last a file's puzzle if there is one.
    connect(m_puzzle, &Stepper::chosen, this, [this](int index) {
        m_settings.grade = index == 0 ? std::nullopt : std::optional(static_cast<Grade>(index - 1));
        m_settings.puzzle.reset();
        publish();
    });
    connect(m_abilities, &Stepper::chosen, this, [this](int index) {
        m_settings.abilities = index == 0;
        publish();
    });
    connect(m_watchers, &Stepper::chosen, this, [this](int index) {
        m_settings.watchers = index == 0;
        publish();
    });
    m_file->onClick(this, [this] {
        chooseFileToOpen(*this, tr("Choose a puzzle"), [this](const QString &path) { loadPuzzle(path); });
    });
    setSettings({});
}

std::vector<Millis> RoomTerms::timeChoices() const
{
    const std::set<Millis> times{1min,  2min,  3min,  4min,  5min,  7min,
                                 10min, 15min, 20min, 30min, 60min, m_settings.limit};
    return {times.begin(), times.end()};
}

void RoomTerms::setSettings(const RoomSettings &settings)
{
    m_settings = settings;
    QStringList times;
    for (const Millis time : timeChoices())
        times.append(Wording::clock(std::chrono::ceil<std::chrono::seconds>(time)));
    const std::vector<Millis> choices = timeChoices();
    m_time->setChoices(times, static_cast<int>(std::ranges::find(choices, settings.limit) - choices.begin()));

    QStringList puzzles{tr("Standard duel")};
    for (int grade = 0; grade < gradeCount; ++grade)
        puzzles.append(Wording::name(static_cast<Grade>(grade)));
    if (settings.puzzle)
        puzzles.append(tr("From a file, %n clue(s)", nullptr, settings.puzzle->filledCells().size()));
    const int graded = settings.grade ? static_cast<int>(*settings.grade) + 1 : 0;
    m_puzzle->setChoices(puzzles, settings.puzzle ? gradeCount + 1 : graded);
    m_abilities->setChoices({tr("On"), tr("Off: a plain race")}, settings.abilities ? 0 : 1);
    m_watchers->setChoices({tr("Welcome"), tr("Not allowed")}, settings.watchers ? 0 : 1);
    m_file->setVisible(isEnabled());
}

void RoomTerms::loadPuzzle(const QString &path)
{
    const ReadResult<Grid> puzzle = readPlayablePuzzle(path);
    if (!puzzle)
        return m_error->setText(puzzle.error().inFile(QFileInfo(path).fileName()));
    m_settings.puzzle = *puzzle;
    publish();
}

void RoomTerms::publish()
{
    m_error->clear();
    emit changed(m_settings);
}

} // namespace sudoduel
