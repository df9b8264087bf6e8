#include "core/practice/help.h"

#include "core/sudoku/guidance.h"

namespace sudoduel {
namespace {

Shade shadeOf(const CellHint &hint)
{
    return {hint.candidate.cell, hint.bin, hint.single.has_value()};
}

Shade shadeOf(const BinaryHint &hint)
{
    return {hint.spot, hint.bin};
}

Answer answerFrom(const NextDigit &next)
{
    Answer answer{next.fill.candidate.cell, next.fill.candidate.digit, {}, next};
    for (const CellHint &step : next.eliminations)
        std::ranges::copy(targetsOf(step), std::back_inserter(answer.ruledOut));
    return answer;
}

std::optional<Answer> answerOf(const CellHint &hint)
{
    return hint.single ? std::optional(answerFrom({{}, hint})) : std::nullopt;
}

std::optional<Answer> answerOf(const BinaryHint &hint)
{
    return Answer{hint.spot, entryOf(hint.value), {}, hint};
}

} // namespace

bool Hints::isBlocked() const
{
    return std::visit([](const auto &hints) { return !hints.wrong.empty(); }, found);
}

std::vector<Shade> Hints::shades() const
{
    std::vector<Shade> shades;
    std::visit(
        [&shades](const auto &hints) {
            for (const auto &hint : hints.cells)
                shades.push_back(shadeOf(hint));
        },
        found);
    return shades;
}

std::optional<Answer> Hints::answerAt(std::size_t index) const
{
    return std::visit([index](const auto &hints) { return answerOf(hints.cells.at(index)); }, found);
}

Hints findHelp(const PracticePosition &position, const std::stop_token &stop,
               const std::function<void(const Hints &)> &onFirstShade)
{
    const auto early = [&onFirstShade](const auto &hints) { onFirstShade({hints}); };
    return std::visit(
        Overloaded{[&](const Position &sudoku) { return Hints{findGuidance(sudoku, stop)}; },
                   [&](const BinaryPosition &binary) { return Hints{findHints(binary, stop, early)}; }},
        position);
}

std::optional<Answer> findAnswer(const PracticePosition &position, const std::stop_token &stop)
{
    return std::visit(Overloaded{
                          [&stop](const Position &sudoku) {
                              const std::optional<NextDigit> next = findGuidedDigit(sudoku, stop);
                              return next ? std::optional(answerFrom(*next)) : std::nullopt;
                          },
                          [&stop](const BinaryPosition &binary) {
                              const BinaryHints hints = findHints(binary, stop);
                              return hints.cells.empty() ? std::nullopt : answerOf(hints.cells.front());
                          },
                      },
                      position);
}

Sheet withStepTaken(Sheet sheet, const CellHint &hint, const Candidates &candidates)
{
    const std::vector<Candidate> targets = targetsOf(hint);
    for (const Candidate target : targets)
        sheet.cells[target.cell].centre = candidates.in(target.cell);
    for (const auto [cell, digit] : targets) {
        sheet.cells[cell].centre.erase(digit);
        sheet.cells[cell].corner.erase(digit);
    }
    return sheet;
}

} // namespace sudoduel
