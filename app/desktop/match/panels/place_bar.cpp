#include "app/desktop/match/panels/place_bar.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/race/race_wording.h"
#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

/// What someone who picks a target wants to know of it.
std::vector<Ability> effectsOn(const PlayerView &player, Millis now)
{
    std::vector<Ability> effects;
    if (player.effects.shielded)
        effects.push_back(Ability::Shield);
    for (const AbilityRule &rule : abilityRules) {
        if (runsOnOpponent(rule.ability) && player.effects.isRunning(rule.ability, now))
            effects.push_back(rule.ability);
    }
    return effects;
}

QString figureOf(const PlayerView &player)
{
    if (player.finishedAt)
        return Wording::clock(*player.finishedAt);
    //: Very short, beside a player who has dropped out of a race.
    return player.hasDroppedOut ? PlaceBar::tr("Out")
                                : RaceWording::percent(RaceStanding::Side::of(player).percent());
}

} // namespace

PlaceBar::PlaceBar(QWidget *parent)
    : Button({}, parent)
{
    setFocusPolicy(Qt::NoFocus);
}

void PlaceBar::setPlayer(const PlayerView &player, Millis now)
{
    const bool isRacing = !player.isOutOfRace();
    const Face face{.place = player.place,
                    .name = QString::fromStdString(player.name),
                    .isOwn = player.team == 0,
                    .share = RaceStanding::Side::of(player).share,
                    .figure = figureOf(player),
                    .hasFinished = player.finishedAt.has_value(),
                    .hasDroppedOut = player.hasDroppedOut,
                    .isFrozen = isRacing && player.effects.freeze.contains(now),
                    .effects = isRacing ? effectsOn(player, now) : std::vector<Ability>()};
    if (std::exchange(m_face, face) == face)
        return;
    //: Spoken. %2 is a player, and %3 their time or progress.
    setAccessibleName(tr("Place %1: %2, %3").arg(QString::number(face.place), face.name, face.figure));
    update();
}

void PlaceBar::setMark(const QString &mark)
{
    if (mark == accessibleDescription())
        return;
    setAccessibleDescription(mark);
    update();
}

void PlaceBar::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = std::min(1.2 * em(this), height() / 1.55);
    const QColor colour = m_face.hasDroppedOut ? theme().dimChalk : theme().sides[m_face.isOwn ? 0 : 1];
    const bool isFramed = hasFocus() || !accessibleDescription().isEmpty();
    paintBox(painter, rect(), 0.4 * unit,
             faded(colour, (m_face.isOwn ? 0.11 : 0.05) + (underMouse() ? 0.05 : 0)),
             isFramed ? chalkPen(theme().cursor, (hasFocus() ? 0.2 : 0.12) * unit) : QPen(Qt::NoPen));

    const QFont font = textFont(unit);
    QRectF area = QRectF(rect()).adjusted(0.2 * unit, 0, -0.5 * unit, 0);
    const auto takeStart = [&](double width) {
        const QRectF part(area.topLeft(), QSizeF(width, area.height()));
        area.setLeft(part.right() + 0.3 * unit);
        return mirroredIn(this, part);
    };
    const QRectF place = takeStart(1.7 * unit);
    if (m_face.place == 1 && m_face.hasFinished)
        paintCrown(painter, squareAt(place.center(), 1.2 * unit), theme().cursor);
    else
        paintLine(painter, place, QString::number(m_face.place), font, theme().chalk);
    const QRectF name = takeStart(0.36 * area.width());
    paintLine(painter, name, QFontMetricsF(font).elidedText(m_face.name, Qt::ElideMiddle, name.width()), font,
              colour, Qt::AlignLeft);
    paintLine(painter, mirroredIn(this, area.adjusted(area.width() - 2.9 * unit, 0, 0, 0)), m_face.figure,
              font, m_face.hasFinished ? theme().cursor : theme().chalk, Qt::AlignRight);
    area.adjust(0, 0, -3.2 * unit, 0);

    QRectF bar(area.left(), area.center().y() - 0.25 * unit, area.width(), 0.5 * unit);
    paintBox(painter, mirroredIn(this, bar), bar.height() / 2, faded(colour, 0.2));
    bar.setWidth(bar.width() * m_face.share);
    paintBox(painter, mirroredIn(this, bar), bar.height() / 2, colour);
    paintIcons(painter, area, unit);
}

void PlaceBar::paintIcons(QPainter &painter, const QRectF &bar, double unit) const
{
    QRectF badge = squareAt({bar.right() - 0.65 * unit, bar.center().y()}, 1.3 * unit);
    const auto nextIcon = [&](const QColor &colour) {
        const QRectF shown = mirroredIn(this, badge);
        paintBox(painter, shown, shown.width() / 2, colour);
        badge.translate(-1.4 * unit, 0);
        return inset(shown, 0.2 * unit);
    };
    if (m_face.isFrozen)
        paintSnowflake(painter, nextIcon(theme().ice), theme().boardBottom);
    for (const Ability ability : m_face.effects)
        paintAbilityIcon(painter, nextIcon(theme().of(ability)), ability, theme().boardBottom);
}

} // namespace sudoduel
