#include "app/cli/puzzle_input.h"
#include "app/files/json_fields.h"
#include "core/sudoku/grading.h"
#include "core/vocabulary.h"

namespace sudoduel::cli {
namespace {

QJsonObject gradeJson(const PuzzleRecord &record)
{
    const Grading grading = gradePuzzle(record.clues);
    QJsonObject techniques;
    for (const TechniqueRule &rule : techniqueRules()) {
        if (const int uses = grading.techniques.uses[indexOf(rule.technique)]; uses > 0)
            techniques[toQString(rule.id)] = uses;
    }
    QJsonArray complex;
    for (const int cost : grading.complexSteps)
        complex.append(cost);
    return {{"grade", toQString(idOf(grading.techniques.grade))},
            {"score", grading.score},
            {"clues", record.clues.filledCells().size()},
            {"techniques", techniques},
            {"simple", grading.simpleSteps},
            {"complex", complex}};
}

} // namespace

ExitCode grade(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints a line of JSON for each puzzle: its grade, score and the steps that it takes."));
    addPuzzleArgument(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    return printJsonForEach(line, gradeJson);
}

} // namespace sudoduel::cli
