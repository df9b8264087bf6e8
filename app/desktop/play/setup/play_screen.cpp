#include "app/desktop/play/setup/play_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/text.h"
#include "core/bot/skill.h"

namespace sudoduel {
namespace {

void paintRobot(QPainter &painter, const QRectF &area, double em)
{
    painter.translate(area.center());
    painter.scale(em, em);
    painter.setPen(QPen(theme().sides[1], 0.28, Qt::SolidLine, Qt::RoundCap));
    painter.drawRoundedRect(QRectF(-4, -2.4, 8, 6.4), 1.2, 1.2);
    painter.drawLine(QLineF(0, -2.4, 0, -3.7));
    painter.drawEllipse(QPointF(0, -4.3), 0.6, 0.6);
    painter.drawLine(QLineF(-1.6, 2.4, 1.6, 2.4));
    for (const double side : {-1.0, 1.0}) {
        painter.drawEllipse(QPointF(1.7 * side, 0), 0.75, 0.75);
        painter.drawLine(QLineF(4.8 * side, -0.2, 4.8 * side, 1.8));
    }
}

void paintFriends(QPainter &painter, const QRectF &area, double em)
{
    painter.translate(area.center());
    painter.scale(em, em);
    for (TeamIndex team = 0; team < teamCount; ++team) {
        const double x = team == 0 ? -3.6 : 3.6;
        painter.setPen(QPen(theme().sides[team], 0.28, Qt::SolidLine, Qt::RoundCap));
        painter.drawEllipse(QPointF(x, -1.8), 2, 2);
        painter.drawArc(QRectF(x - 3.1, 1, 6.2, 6), 0, 180 * 16);
    }
}

} // namespace

PlayScreen::PlayScreen(int botLevel)
{
    auto *level = new Stepper(tr("Level"), Wording::botLevels(), botLevel - lowestBotLevel);

    Button *bot = (new Button(tr("Duel a bot")))->accented(theme().sides[1]);
    bot->setDetail(tr("Starts at once"));
    bot->onClick(this, [this, level] { emit botRequested(level->current() + lowestBotLevel); });
    Button *person = (new Button(tr("Duel a friend")))->accented(theme().sides[0]);
    person->setDetail(tr("Over the network"));
    person->onClick(this, &PlayScreen::friendRequested);

    Button *more = (new Button(tr("More ways to play")))->onClick(this, &PlayScreen::moreRequested);
    more->setDetail(tr("Teams, co-op, same screen, Score attack, Turns and Sudokill"));

    setContent(column({
                   titleRow(tr("Play")),
                   Stretch{2},
                   row({{column({new Picture({18, 12}, paintRobot), bot, level, Stretch{}}), 1},
                        gap(2),
                        {column({new Picture({18, 12}, paintFriends), person, Stretch{}}), 1}}),
                   Stretch{1},
                   more,
                   Stretch{2},
               }),
               44, bot);
}

} // namespace sudoduel
