#include "app/desktop/home/how_to_play_screen.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/key_table.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/tabs.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_picture.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/practice/binary/binary_rules_page.h"

namespace sudoduel {
namespace {

const Ruleset &taughtRules()
{
    return rulesetOf(currentStandard);
}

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
    paintLine(painter, slot(area, 1, em), "6:00", headingFont(1.7 * em), theme().chalk);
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
    for (const int points :
         {taughtRules().race.firstTry, taughtRules().race.laterTry, taughtRules().race.unit})
        paintPoints(painter, slot(area, position++, em).translated(0.3 * em, -0.3 * em), points);
}

void paintFreeze(QPainter &painter, const QRectF &area, double em)
{
    paintCrossedDigit(painter, paintCell(painter, slot(area, 0, em)), Digit(3));
    paintSnowflake(painter, slot(area, 1, em), theme().ice);
    paintLine(painter, slot(area, 2, em), Wording::secondsLeft(taughtRules().freezes.front()),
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
    auto *picture = new Picture({12, 5.2}, drawing);
    picture->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return column({picture,
                   (new Text(title, 1.3, theme().cursor))->centred(),
                   {fitted(Text::paragraph(text)->centred()), 1}});
}

} // namespace

HowToPlayScreen::HowToPlayScreen(const KeyMap &keys)
{
    Button *tutorial = (new Button(tr("Learn by playing")))
                           ->accented(theme().tiers[0])
                           ->onClick(this, &HowToPlayScreen::tutorialRequested);
    Text *aim = Text::paragraph(
        tr("Fill the grid so that every row, column and box holds each digit from 1 to 9 once."),
        theme().dimChalk);
    aim->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    auto *duel = new QWidget;
    duel->setLayout(column({row({{fitted(aim), 1}, tutorial}), {rules(), 1}, keyTable(keys)}));
    auto *tabs = new Tabs;
    tabs->addPage(Wording::name(PuzzleKind::Sudoku), duel);
    for (const PuzzleKind kind : {PuzzleKind::Binairo, PuzzleKind::Aquarium})
        tabs->addPage(Wording::name(kind), new BinaryRulesPage(kind, keys));
    tabs->addPage(tr("Modes"), modes());
    setContent(column({row({{new Text(tr("How to play"), 2.8), 4},
                            {tabs->buttons(), 7},
                            (new Button(Screen::tr("Back")))->onClick(this, &Screen::backRequested)}),
                       {tabs, 1}}),
               54, tabs->firstButton());
}

QLayout *HowToPlayScreen::rules()
{
    return row({
        {rule(paintRace, tr("Race"),
              tr("You both solve one puzzle. The first to fill it wins; if time runs out, whoever is further "
                 "along.")),
         1},
        {rule(paintScoring, tr("Score"),
              tr("About %1 points for a digit at first try, %2 if you jotted there, and %3 for each row, "
                 "column or box.")
                  .arg(taughtRules().race.firstTry)
                  .arg(taughtRules().race.laterTry)
                  .arg(taughtRules().race.unit)),
         1},
        {rule(paintFreeze, tr("Don't guess"),
              tr("A wrong digit freezes your board: briefly at first, then longer. A wrong guess also "
                 "gives your opponent points and digits.")),
         1},
        {rule(paintAbilities, tr("Fight"),
              tr("Spend points on the three abilities that you bring, to slow your opponent or help "
                 "yourself.")),
         1},
    });
}

QWidget *HowToPlayScreen::modes()
{
    const auto line = [](Mode mode) {
        Text *rules = Text::paragraph(ModeWording::rules(mode, taughtRules()));
        rules->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        return row({{fitted(modePicture(mode, {})), 2},
                    {(new Text(ModeWording::title(mode), 1.3, theme().cursor))->centred(), 2},
                    {fitted(rules), 7}});
    };
    auto *page = new QWidget;
    QBoxLayout *lines = column({});
    for (const Mode mode : furtherModes())
        lines->addLayout(line(mode), 1);
    page->setLayout(lines);
    return page;
}

QWidget *HowToPlayScreen::keyTable(const KeyMap &keys)
{
    return new KeyTable(keys, {4, 10, 6, 7}, [&keys]() -> KeyTable::Rows {
        const auto joined = [&keys](const QList<Control> &controls, Slot::Kind kind,
                                    const QString &separator) {
            QStringList labels;
            for (const Control control : controls)
                labels.append(keys.labelOf(Slot{control, kind}));
            if (labels.contains(QString()) && kind == Slot::Kind::Alternative)
                return QString();
            std::ranges::replace(labels, QString(), QString("–"));
            return labels.join(separator);
        };
        const auto typed = [&joined](const QList<Control> &controls, const QString &separator = tr(", ")) {
            const QString main = joined(controls, Slot::Kind::Main, separator);
            const QString other = joined(controls, Slot::Kind::Alternative, separator);
            return other.isEmpty() ? main : main + tr("  or  ") + other;
        };
        const auto pad = [&joined](const QList<Control> &controls) {
            return joined(controls, Slot::Kind::Pad, tr(", "));
        };
        using enum Control;
        const QString hold = tr("Hold %1, point, release");
        return {
            {QString(), tr("Keyboard"), tr("Mouse"), tr("Controller")},
            {tr("Move"), typed({Up, Left, Down, Right}, " "), tr("Click a cell"), tr("Left stick")},
            {tr("Place"), typed({Digit1, Digit9}, tr(" to ")), tr("Click the keypad"),
             hold.arg(pad({PointToPlace}))},
            {tr("Jot"),
             tr("%1 + digit, or %2 to toggle")
                 .arg(InputWording::name(keys.bindings().jotModifier()), typed({ToggleJotting})),
             tr("Right-click the keypad"), hold.arg(pad({PointToJot}))},
            {tr("Clear jottings"), typed({ClearJottings}), tr("Click the button"), pad({ClearJottings})},
            {tr("Abilities"),
             joined({BasicAbility, AdvancedAbility, EliteAbility}, Slot::Kind::Main, tr(", ")),
             tr("Click a card"), pad({BasicAbility, AdvancedAbility, EliteAbility})},
            {tr("Back, resign"), typed({Back}), tr("Click Menu"), pad({Back})},
        };
    });
}

} // namespace sudoduel
