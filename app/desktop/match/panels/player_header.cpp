#include "app/desktop/match/panels/player_header.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/match/race/race_wording.h"

namespace sudoduel {

PlayerHeader::PlayerHeader(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::StaticText);
}

void PlayerHeader::setFace(const Face &face)
{
    if (std::exchange(m_face, face) == face)
        return;
    //: Spoken. %1 is a player, who has filled %2 cells of %3.
    const QString withPoints =
        tr("%1: %n point(s), cells filled: %2 of %3", nullptr, face.points.value_or(0));
    setAccessibleName((face.points ? withPoints : tr("%1: cells filled: %2 of %3"))
                          .arg(face.name, QString::number(face.filled), QString::number(face.toFill)));
    setAccessibleDescription(face.notice);
    update();
}

QRect PlayerHeader::cardArea(bool isTall) const
{
    return {0, 0, width(), qRound((isTall ? 4.25 : 2.85) * height() / 5)};
}

void PlayerHeader::paintTitle(QPainter &painter) const
{
    const double unit = height() / 5.0;
    double figureWidth = 0;
    if (m_face.points) {
        figureWidth = (m_face.percent ? 6.6 : 4.8) * unit;
        paintLine(painter, QRectF(width() - figureWidth, 0, figureWidth, 2.9 * unit),
                  m_face.percent ? RaceWording::percent(*m_face.percent) : QString::number(*m_face.points),
                  textFont((m_face.percent ? 2.3 : 2.8) * unit), theme().chalk, Qt::AlignRight);
    }
    // The crown's room is kept for it, so that a long name does not change size with the lead.
    const double crownWidth = m_face.points ? 2.4 * unit : 0;
    const QRectF name(0, 0.2 * unit, width() - figureWidth - crownWidth, 2.6 * unit);
    const QFont font = headingFont(2.1 * unit);
    paintLine(painter, name, m_face.name, font, m_face.colour, Qt::AlignLeft);
    if (m_face.leads) {
        const double end = std::min(name.width(), QFontMetricsF(font).horizontalAdvance(m_face.name));
        paintCrown(painter, squareAt({end + 1.4 * unit, name.center().y()}, 1.8 * unit), theme().cursor);
    }
}

void PlayerHeader::paintCounts(QPainter &painter, const QRectF &line) const
{
    const double unit = height() / 5.0;
    const QFont font = readingFont(0.9 * unit);
    QString count = tr("%1 of %n cell(s)", nullptr, m_face.toFill).arg(m_face.filled);
    if (m_face.mistakes > 0)
        count += " · " + tr("%n mistake(s)", nullptr, m_face.mistakes);
    const QRectF left = line.adjusted(0, 0, -6.5 * unit, 0);
    if (m_face.lastCells > 0)
        paintLine(painter, left, tr("%n to go!", nullptr, m_face.lastCells), textFont(1.3 * unit),
                  theme().cursor, Qt::AlignLeft);
    else
        paintLine(painter, left, count, font, theme().dimChalk, Qt::AlignLeft);
    if (m_face.points && m_face.percent)
        paintLine(painter, line, tr("%n point(s)", nullptr, *m_face.points), textFont(1.2 * unit),
                  theme().chalk, Qt::AlignRight);
    else if (m_face.points)
        paintLine(painter, line, tr("points"), font, theme().dimChalk, Qt::AlignRight);
}

void PlayerHeader::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = height() / 5.0;
    paintTitle(painter);
    const QRectF line(0, 2.85 * unit, width(), 1.35 * unit);
    if (m_face.notice.isEmpty()) {
        paintCounts(painter, line);
    } else {
        paintBox(painter, line, 0.3 * unit, theme().cursor);
        paintLine(painter, line.adjusted(0.4 * unit, 0, -0.4 * unit, 0), m_face.notice, textFont(1.05 * unit),
                  theme().boardBottom);
    }

    // On whole pixels, so that its pictures can be used again.
    QRect bar(0, qRound(4.45 * unit), width(), qRound(0.42 * unit));
    paintBox(painter, bar, bar.height() / 2.0, faded(m_face.colour, 0.2));
    bar.setWidth(bar.width() * m_face.filled / m_face.toFill);
    paintBox(painter, bar, bar.height() / 2.0, m_face.colour);
}

} // namespace sudoduel
