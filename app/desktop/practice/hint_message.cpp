#include "app/desktop/practice/hint_message.h"

#include "app/desktop/practice/binary/binary_explanation.h"
#include "app/desktop/practice/hints/explanation.h"

namespace sudoduel {

Message messageOf(const HintLadder &ladder, const Puzzle &puzzle)
{
    const std::optional<std::size_t> focus = ladder.focus();
    if (!focus)
        return Explanation::whereToLook(ladder.hints()->shades().front().fills);
    const bool explains = ladder.rung() == Rung::Why;
    return std::visit(Overloaded{
                          [&](const HintGrid &hints) {
                              const CellHint &hint = hints.cells[*focus];
                              if (!explains)
                                  return Explanation::whatToLookAt(hint);
                              Message message = Explanation::why(hint, hints);
                              message.paragraphs << Explanation::marksBehind(
                                  hint, hints, std::get<Position>(ladder.position()).grid);
                              return message;
                          },
                          [&](const BinaryHints &hints) {
                              const BinaryExplanation words(*puzzle.binary());
                              return explains ? words.why(hints.cells[*focus])
                                              : words.whatToLookAt(hints.cells[*focus]);
                          },
                      },
                      ladder.hints()->found);
}

Message messageOf(const Answer &answer, const Puzzle &puzzle)
{
    return std::visit(
        Overloaded{
            [](const NextDigit &next) { return Explanation::done(next.fill); },
            [&](const BinaryHint &hint) { return BinaryExplanation(*puzzle.binary()).filled(hint); },
        },
        answer.reasons);
}

std::optional<Topic> topicOf(const CellHint &hint)
{
    if (hint.single)
        return topicOf(hint.single->kind);
    return hint.step ? std::optional<Topic>(hint.step->technique) : std::nullopt;
}

} // namespace sudoduel
