#include "app/cli/solving.h"
#include "app/files/json_fields.h"
#include "core/binary/grading.h"
#include "core/people/pace.h"
#include "core/sudoku/grading.h"
#include "core/vocabulary.h"

namespace sudoduel::cli {
namespace {

template <typename AnyGrading>
QJsonObject gradingJson(const AnyGrading &grading, Grade grade, int clues, const QJsonObject &techniques,
                        const QJsonValue &seconds)
{
    QJsonArray complex;
    for (const int cost : grading.complexSteps)
        complex.append(cost);
    return {{"grade", toQString(idOf(grade))},
            {"score", grading.score},
            {"clues", clues},
            {"techniques", techniques},
            {"simple", grading.simpleSteps},
            {"complex", complex},
            {"seconds", seconds}};
}

QJsonObject gradeJson(const PuzzleRecord &record, Progress &)
{
    const Grading grading = gradePuzzle(record.clues);
    QJsonObject techniques;
    for (const TechniqueRule &rule : techniqueRules()) {
        if (const int uses = grading.techniques.uses[indexOf(rule.technique)]; uses > 0)
            techniques[toQString(rule.id)] = uses;
    }
    const auto tenths = static_cast<double>((predictedTime(record.clues, ordinaryPace) + 50ms) / 100ms);
    return gradingJson(grading, grading.techniques.grade, record.clues.filledCells().size(), techniques,
                       tenths / 10);
}

QJsonObject gradeJson(const BinaryRecord &record, Progress &progress)
{
    const BinaryGrading grading = *gradePuzzle(record.puzzle, {}, progress.withinPuzzle());
    const auto clues = std::ranges::count_if(cluesOf(record.puzzle).values,
                                             [](std::optional<Bit> clue) { return clue.has_value(); });
    return gradingJson(grading, grading.grade, static_cast<int>(clues), {}, QJsonValue::Null);
}

} // namespace

ExitCode grade(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints a line of JSON for each puzzle: its grade, score and the steps that it takes."));
    addPuzzleArgument(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<Puzzles> puzzles = readPuzzleArgument(line);
    if (!puzzles)
        return ExitCode::BadInput;
    const auto describe = [](const auto &record, const auto &, Progress &progress) {
        return gradeJson(record, progress);
    };
    return std::visit([&](const auto &records) { return describeEach(line, records, describe); }, *puzzles);
}

} // namespace sudoduel::cli
