#include "app/cli/solving.h"
#include "core/sudoku/guidance.h"

namespace sudoduel::cli {
namespace {

QJsonArray candidatesJson(const std::vector<Candidate> &candidates)
{
    QJsonArray names;
    for (const auto [cell, digit] : candidates)
        names.append(QString("%1=%2").arg(toQString(cell.name())).arg(digit.value()));
    return names;
}

QJsonObject guidedStepJson(const CellHint &hint)
{
    const bool isForcing = !hint.single && !hint.step;
    const auto links = hint.step ? hint.step->chain.size() : hint.proof.size();
    return {{"technique", isForcing ? "forcing chain" : toQString(hint.techniqueId())},
            {"fills", hint.single ? candidatesJson({hint.candidate}) : QJsonArray()},
            {"eliminations", candidatesJson(targetsOf(hint))},
            {"links", hint.single ? 0 : static_cast<int>(links)}};
}

} // namespace

ExitCode steps(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints a line of JSON for each Sudoku: the steps that the game's hints give, from its "
                 "clues to its solution."));
    addPuzzleArgument(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<Puzzles> puzzles = readPuzzleArgument(line);
    if (!puzzles)
        return ExitCode::BadInput;
    const auto *sudokus = std::get_if<PuzzleRecords>(&*puzzles);
    if (!sudokus)
        return printError(Text::tr("steps takes only Sudokus. For a Binairo or an Aquarium, use hint."),
                          ExitCode::BadInput);
    return describeEach(line, *sudokus, [](const PuzzleRecord &record, const Grid &, Progress &) {
        QJsonArray steps;
        for (const CellHint &hint : guideThrough(record.clues))
            steps.append(guidedStepJson(hint));
        return QJsonObject{{"steps", steps}};
    });
}

} // namespace sudoduel::cli
