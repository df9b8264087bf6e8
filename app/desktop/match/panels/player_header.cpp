#include "app/desktop/match/panels/player_header.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"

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

void PlayerHeader::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = height() / 5.0;
    const double pointsWidth = m_face.points ? 4.8 * unit : 0;
    paintLine(painter, QRectF(0, 0.2 * unit, width() - pointsWidth, 2.6 * unit), m_face.name,
              headingFont(2.1 * unit), m_face.colour, Qt::AlignLeft);
    if (m_face.points)
        paintLine(painter, QRectF(width() - pointsWidth, 0, pointsWidth, 2.9 * unit),
                  QString::number(*m_face.points), textFont(2.8 * unit), theme().chalk, Qt::AlignRight);

    const QRectF line(0, 2.85 * unit, width(), 1.35 * unit);
    if (m_face.notice.isEmpty()) {
        paintLine(painter, line, tr("%1 of %n cell(s)", nullptr, m_face.toFill).arg(m_face.filled),
                  readingFont(0.9 * unit), theme().dimChalk, Qt::AlignLeft);
        if (m_face.points)
            paintLine(painter, line, tr("points"), readingFont(0.9 * unit), theme().dimChalk, Qt::AlignRight);
    } else {
        paintBox(painter, line, 0.3 * unit, theme().cursor);
        paintLine(painter, line.adjusted(0.4 * unit, 0, -0.4 * unit, 0), m_face.notice, textFont(1.05 * unit),
                  theme().boardBottom);
    }

    QRectF bar(0, 4.45 * unit, width(), 0.42 * unit);
    paintBox(painter, bar, bar.height() / 2, faded(m_face.colour, 0.2));
    bar.setWidth(bar.width() * m_face.filled / m_face.toFill);
    paintBox(painter, bar, bar.height() / 2, m_face.colour);
}

} // namespace sudoduel
