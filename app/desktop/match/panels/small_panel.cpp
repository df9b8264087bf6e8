#include "app/desktop/match/panels/small_panel.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/panels/effect_strip.h"
#include "app/desktop/match/panels/match_pane.h"

namespace sudoduel {
namespace {

/// In em.
constexpr double panelMargin = 0.25;

} // namespace

SmallPanel::SmallPanel(Clock &clock, SeatIndex seat, QWidget *parent)
    : Button({}, parent)
    , m_seat(seat)
    , m_board(new DuelBoard(clock, this))
    , m_effects(new EffectStrip(this))
{
    setLayoutDirection(Qt::LeftToRight);
    setFocusPolicy(Qt::NoFocus);
    m_board->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_effects->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void SmallPanel::setView(const SeatView &view, const PlayerView &player, const RaceStanding &standing)
{
    const QString name = QString::fromStdString(player.name);
    const QString progress =
        QString("%1/%2").arg(player.cellsThatAre(CellKind::Entry).size()).arg(player.toFill);
    setText(player.vacated ? tr("Bot for %1").arg(name) : name);
    m_colour = theme().sides[player.team];
    if (std::exchange(m_progress, progress) != progress)
        update();
    m_board->setAccessibleName(tr("%1's board").arg(name));
    m_board->setPlayer(player, view.now);
    m_board->setStanding(standing);
    m_effects->setView(view, m_seat);
}

void SmallPanel::animate(const Event &event)
{
    if (boardOf(event) == m_seat)
        m_board->animate(event);
}

void SmallPanel::setMark(const QString &mark)
{
    if (std::exchange(m_mark, mark) == mark)
        return;
    setAccessibleDescription(mark);
    update();
}

void SmallPanel::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    if (!m_mark.isEmpty() || hasFocus())
        paintBox(painter, rect(), 0.5 * unit, {}, chalkPen(theme().cursor, 0.14 * unit));
    const QRectF title(0.55 * unit, 0.15 * unit, width() - 1.1 * unit, titleHeight * unit);
    const bool fitsBoth = width() > 12 * unit;
    const QString aside =
        m_mark.isEmpty() ? m_progress : m_mark + (fitsBoth ? " · " + m_progress : QString());
    const QFont asideFont = textFont(0.85 * unit);
    const double asideWidth =
        std::min(QFontMetricsF(asideFont).horizontalAdvance(aside) + 0.3 * unit, title.width() / 2);
    const QFont nameFont = textFont(0.95 * unit);
    const double nameWidth = title.width() - asideWidth;
    paintLine(painter, title.adjusted(0, 0, -asideWidth, 0),
              QFontMetricsF(nameFont).elidedText(text(), Qt::ElideMiddle, nameWidth), nameFont, m_colour,
              Qt::AlignLeft);
    paintLine(painter, title.adjusted(nameWidth, 0, 0, 0), aside, asideFont,
              m_mark.isEmpty() ? theme().chalk : theme().cursor, Qt::AlignRight);
}

void SmallPanel::resizeEvent(QResizeEvent *)
{
    const int edge = ems(this, panelMargin);
    const int side = width() - 2 * edge;
    m_board->setGeometry(edge, ems(this, titleHeight), side, side);
    m_effects->setGeometry(2 * edge, m_board->geometry().bottom(), side - 2 * edge,
                           height() - m_board->geometry().bottom() - edge);
}

} // namespace sudoduel
