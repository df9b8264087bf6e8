#include "app/desktop/screens/how_to_play_screen.h"

#include "app/desktop/look/icons.h"
#include "app/desktop/widgets/board_painting.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/picture.h"
#include "app/desktop/widgets/text.h"
#include "core/match/scoring.h"

#include <QGridLayout>

namespace sudoduel {
namespace {

/// The place of one of three cells in a row across a picture.
QRectF slot(const QRectF &area, int position, double em)
{
    return squareAt(area.center() + QPointF((position - 1) * 3.9 * em, 0), 3.2 * em);
}

QRectF paintCell(QPainter &painter, const QRectF &cell, TeamIndex team = 0)
{
    paintGridLines(painter, cell, theme().sides[team], 1);
    return cell;
}

void paintPoints(QPainter &painter, const QRectF &cell, int points)
{
    const QRectF badge = squareAt(cell.topRight() + QPointF(-0.1, 0.05) * cell.width(), cell.width() * 0.52);
    paintBox(painter, badge, badge.width() / 2, theme().cursor);
    paintLine(painter, badge, '+' + QString::number(points), textFont(badge.width() * 0.6),
              theme().boardBottom);
}

void paintRace(QPainter &painter, const QRectF &area, double em)
{
    paintDigit(painter, paintCell(painter, slot(area, 0, em)), Digit(7), theme().sides[0]);
    paintLine(painter, slot(area, 1, em), "4:00", headingFont(1.7 * em), theme().chalk);
    paintSmudge(painter, paintCell(painter, slot(area, 2, em), 1), theme().sides[1]);
}

void paintScoring(QPainter &painter, const QRectF &area, double em)
{
    paintDigit(painter, paintCell(painter, slot(area, 0, em)), Digit(4), theme().sides[0]);
    paintJottings(painter, paintCell(painter, slot(area, 1, em)), {Digit(1), Digit(5), Digit(9)},
                  theme().chalk);
    paintGridLines(painter, slot(area, 2, em), theme().sides[0], 3);
    paintJottings(painter, inset(slot(area, 2, em), -0.2 * em), DigitSet::all(), theme().chalk);
    int position = 0;
    for (const int points : {firstTryPoints, laterTryPoints, unitPoints})
        paintPoints(painter, slot(area, position++, em).translated(0.3 * em, -0.3 * em), points);
}

void paintFreeze(QPainter &painter, const QRectF &area, double em)
{
    paintCrossedDigit(painter, paintCell(painter, slot(area, 0, em)), Digit(3));
    paintSnowflake(painter, slot(area, 1, em), theme().ice);
    paintLine(painter, slot(area, 2, em), HowToPlayScreen::tr("%1 s").arg(freezePerMistake / 1s),
              textFont(1.8 * em), theme().ice);
}

void paintAbilities(QPainter &painter, const QRectF &area, double em)
{
    for (const Tier tier : allTiers) {
        const Ability ability = *defaultLoadout.in(tier);
        paintAbilityIcon(painter, inset(slot(area, static_cast<int>(tier), em), 0.2 * em), ability,
                         theme().of(ability));
    }
}

QLayout *rule(const Picture::Drawing &drawing, const QString &title, const QString &text)
{
    return column({new Picture({12, 5.2}, drawing), (new Text(title, 1.3, theme().cursor))->centred(),
                   Text::paragraph(text)->centred(), Stretch{}});
}

} // namespace

HowToPlayScreen::HowToPlayScreen(const KeyMap &keys)
{
    QLayout *title = titleRow(tr("How to play"));
    setContent(
        column({title,
                Text::caption(
                    tr("Fill the grid so that every row, column and box holds each digit from 1 to 9 once.")),
                rules(), Stretch{}, keyTable(keys)}),
        54, title->itemAt(1)->widget());
}

QLayout *HowToPlayScreen::rules()
{
    return row({
        {rule(paintRace, tr("Race"),
              tr("You both get the same puzzle. The first to fill it wins; if time runs out, the one with "
                 "more points.")),
         1},
        {rule(paintScoring, tr("Score"),
              tr("%1 points for a digit at first try, %2 if you jotted there, and %3 for each row, column or "
                 "box.")
                  .arg(firstTryPoints)
                  .arg(laterTryPoints)
                  .arg(unitPoints)),
         1},
        {rule(paintFreeze, tr("Don't guess"),
              tr("A wrong digit freezes your placing, for %1 s longer each time, up to %2 s.")
                  .arg(freezePerMistake / 1s)
                  .arg(longestFreeze / 1s)),
         1},
        {rule(paintAbilities, tr("Fight"),
              tr("Spend points on the three abilities that you bring, to slow your opponent or help "
                 "yourself.")),
         1},
    });
}

QLayout *HowToPlayScreen::keyTable(const KeyMap &keys)
{
    const auto choices = [&keys](std::initializer_list<Control> controls, const QString &separator) {
        QStringList alternatives;
        for (qsizetype index = 0; index < keys.labelsOf(*controls.begin()).size(); ++index) {
            QStringList labels;
            for (const Control control : controls)
                labels.append(keys.labelsOf(control).value(index));
            alternatives.append(labels.join(separator));
        }
        return alternatives.join(tr("  or  "));
    };
    using enum Control;
    const std::vector<std::array<QString, 3>> rows{
        {QString(), tr("Keyboard"), tr("Mouse")},
        {tr("Move"), choices({Up, Left, Down, Right}, ", "), tr("Click a cell")},
        {tr("Place"), choices({Digit1, Digit9}, tr(" to ")), tr("Click the keypad")},
        {tr("Jot"), tr("Shift + digit, or %1 to toggle").arg(choices({ToggleJotting}, "")),
         tr("Right-click the keypad")},
        {tr("Clear jottings"), choices({ClearJottings}, ""), tr("Click the button")},
        {tr("Abilities"), choices({BasicAbility, AdvancedAbility, EliteAbility}, ", "), tr("Click a card")},
        {tr("Back, resign"), choices({Back}, ""), tr("Click Menu")},
    };
    auto *table = new QGridLayout;
    for (int line = 0; line < std::ssize(rows); ++line) {
        for (int place = 0; place < 3; ++place)
            table->addWidget(
                new Text(rows[line][place], 1.05, line == 0 || place == 0 ? theme().dimChalk : theme().chalk),
                line, place);
    }
    table->setColumnStretch(0, 2);
    table->setColumnStretch(1, 4);
    table->setColumnStretch(2, 3);
    return row({Stretch{}, {table, 10}, Stretch{}});
}

} // namespace sudoduel
