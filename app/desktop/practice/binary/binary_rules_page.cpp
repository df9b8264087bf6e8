#include "app/desktop/practice/binary/binary_rules_page.h"

#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/binary/binary_painting.h"
#include "app/desktop/practice/binary/binary_rules.h"
#include "core/binary/generator.h"
#include "core/binary/solver.h"

namespace sudoduel {
namespace {

constexpr std::uint64_t exampleSeed = 1;

Picture *pictureOf(const BinaryPuzzle &puzzle, const BitGrid &board)
{
    return new Picture({18, 18}, [puzzle, board](QPainter &painter, const QRectF &area, double) {
        const BinaryGeometry geometry(area, puzzle);
        paintFilling(painter, geometry, puzzle, board);
        paintOutline(painter, geometry, puzzle, theme().chalk);
        paintFigures(painter, geometry, puzzle, &board, theme().chalk);
    });
}

} // namespace

BinaryRulesPage::BinaryRulesPage(PuzzleKind kind, const KeyMap &keys)
{
    const BinaryPuzzle example =
        generatePuzzle(BinaryRequest{kind, sidesOf(kind).smallest, Grade::Easy}, exampleSeed).value();
    setLayout(column({
        {row({Stretch{},
              {pictureOf(example, cluesOf(example)), 3},
              (new Text(isRightToLeft() ? "←" : "→", 1.7, theme().dimChalk))->centred(),
              {pictureOf(example, solve(example).first), 3},
              Stretch{}}),
         2},
        {halves(column({Text::paragraph(BinaryRules::of(example).join("\n\n")), Stretch{}}),
                column({new KeyTable(keys, {2, 3},
                                     [example, &keys] { return BinaryRules::keysFor(example, keys); }),
                        Stretch{}})),
         1},
    }));
}

} // namespace sudoduel
