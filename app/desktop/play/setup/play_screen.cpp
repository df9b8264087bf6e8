#include "app/desktop/play/setup/play_screen.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {
namespace {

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

PlayScreen::PlayScreen(const Standing &standing)
{
    Button *profile = (new Button(standing.name))->onClick(this, &PlayScreen::profileRequested);
    profile->setDetail(tr("Profile · %1").arg(standing.pace));

    Button *bot = (new Button(tr("Duel a bot")))->accented(theme().sides[1]);
    bot->setDetail(standing.nextRival);
    bot->onClick(this, &PlayScreen::rivalRequested);
    Button *ladder = (new Button(tr("All rivals")))->onClick(this, &PlayScreen::ladderRequested);
    Button *person = (new Button(tr("Duel a friend")))->accented(theme().sides[0]);
    person->setDetail(tr("Over the network"));
    person->onClick(this, &PlayScreen::friendRequested);

    Button *more = (new Button(tr("More ways to play")))->onClick(this, &PlayScreen::moreRequested);
    more->setDetail(tr("Teams, co-op, same screen, Score attack, Turns and Sudokill"));

    setContent(
        column({
            row({{new Text(tr("Play"), 2.8), 1},
                 profile,
                 (new Button(Screen::tr("Back")))->onClick(this, &Screen::backRequested)}),
            Stretch{2},
            row({{column({new Picture({18, 12}, standing.nextRivalsPortrait), bot, ladder, Stretch{}}), 1},
                 gap(2),
                 {column({new Picture({18, 12}, paintFriends), person, Stretch{}}), 1}}),
            Stretch{1},
            more,
            Stretch{2},
        }),
        44, bot);
}

} // namespace sudoduel
