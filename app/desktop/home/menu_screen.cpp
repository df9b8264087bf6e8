#include "app/desktop/home/menu_screen.h"

#include "app/desktop/home/tutorial/tutorial_offer.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {
namespace {

void paintLogo(QPainter &painter, const QRectF &area, double em)
{
    const QFont font = headingFont(7.5 * em);
    const double first = QFontMetricsF(font).horizontalAdvance("Sudo");
    const double second = QFontMetricsF(font).horizontalAdvance("Duel");
    const QRectF left(area.center().x() - (first + second) / 2, area.top(), first + 1, area.height());
    paintLine(painter, left, "Sudo", font, theme().sides[0]);
    paintLine(painter, QRectF(left.right(), area.top(), second + 1, area.height()), "Duel", font,
              theme().sides[1]);
}

/// A tilted box of a grid. In `cells`, a digit is a clue, a letter from a to i an entry, and a dot empty.
Picture *doodle(TeamIndex team, std::string_view cells)
{
    return new Picture({14, 14}, [team, cells](QPainter &painter, const QRectF &area, double em) {
        const double size = 3.2 * em;
        painter.translate(area.center());
        painter.rotate(team == 0 ? -8 : 8);
        paintBox(painter, squareAt({}, 3 * size), 0.3 * em, faded(theme().sides[team], 0.07));
        paintGridLines(painter, squareAt({}, 3 * size), theme().sides[team], 3);
        for (int index = 0; index < 9; ++index) {
            const int row = index / 3;
            const QRectF cell = squareAt(QPointF(index % 3 - 1, row - 1) * size, size);
            if (const std::optional<Digit> clue = Digit::checked(cells[index] - '0'))
                paintDigit(painter, cell, *clue, theme().chalk);
            else if (const std::optional<Digit> entry = Digit::checked(cells[index] - 'a' + 1))
                paintDigit(painter, cell, *entry, theme().sides[team]);
        }
    });
}

} // namespace

MenuScreen::MenuScreen(bool offersTutorial, const QDateTime &lastPlayed)
{
    Button *play = (new Button(tr("Play")))
                       ->accented(offersTutorial ? QColor() : theme().tiers[0])
                       ->onClick(this, &MenuScreen::playRequested);
    play->setDetail(tr("Against a bot or a friend"));
    QBoxLayout *buttons = column({
        play,
        row({{(new Button(tr("Practice")))->onClick(this, &MenuScreen::practiceRequested), 1},
             {(new Button(tr("Learn")))->onClick(this, &MenuScreen::learnRequested), 1}}),
        (new Button(tr("Abilities")))->onClick(this, &MenuScreen::abilitiesRequested),
        (new Button(tr("Replays")))->onClick(this, &MenuScreen::replaysRequested),
        (new Button(tr("How to play")))->onClick(this, &MenuScreen::howToPlayRequested),
        (new Button(tr("Settings")))->onClick(this, &MenuScreen::settingsRequested),
        (new Button(tr("Quit")))->onClick(this, &MenuScreen::quitRequested),
    });
    auto *logo = new Picture({40, 8.5}, paintLogo);
    setAccessibleRole(*logo, QAccessible::Graphic);
    logo->setAccessibleName("SudoDuel");
    Button *feedback = (new Button(tr("Send feedback")))->onClick(this, &MenuScreen::feedbackRequested);
    QLayout *corner = column({{doodle(1, "8.f2.4g1."), 1}, row({Stretch{}, feedback})});
    setContent(column({
                   Stretch{},
                   logo,
                   greeting(offersTutorial, lastPlayed),
                   row({{column({{doodle(0, "8e.23.g1i"), 1}, gap(2.4)}), 1}, {buttons, 1}, {corner, 1}}),
                   Stretch{},
               }),
               50, play);
}

QLayout *MenuScreen::greeting(bool offersTutorial, const QDateTime &lastPlayed)
{
    if (!offersTutorial && lastPlayed.isNull())
        return column(
            {(new Text(tr("One Sudoku. Two players. No mercy."), 1.25, theme().dimChalk))->centred(),
             gap(1)});
    QBoxLayout *offers = row({Stretch{}});
    if (offersTutorial)
        offers->addWidget((new TutorialOffer)->onClick(this, &MenuScreen::tutorialRequested));
    if (!lastPlayed.isNull()) {
        Button *resume = (new Button(tr("Continue your last puzzle")))->accented(theme().hintShade);
        resume->setDetail(tr("Played on %1").arg(QLocale().toString(lastPlayed, tr("d MMM"))));
        offers->addWidget(resume->onClick(this, &MenuScreen::continueRequested));
    }
    offers->addStretch(1);
    return offers;
}

} // namespace sudoduel
