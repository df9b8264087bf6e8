#include "app/desktop/match/panels/ability_flight.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/animator.h"

namespace sudoduel {
namespace {

// In em.
constexpr QSizeF tokenSize(8, 2.4);
constexpr double narrowCard = 14;

} // namespace

AbilityFlight::AbilityFlight(Clock &clock, QWidget *parent)
    : QWidget(parent)
    , m_clock(clock)
    , m_timer(clock.makeTimer([this] { advance(); }))
{
    setAccessibleRole(*this, QAccessible::StaticText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void AbilityFlight::launch(const Cargo &cargo, QPoint from, const QRect &card)
{
    m_cargo = cargo;
    m_from = from;
    m_card = card;
    m_landsAt = m_clock.now() + (look().reducedMotion ? 0ms : flightTime);
    // Its target is told of a block in the second line.
    const bool saysBlocked = cargo.isBlocked && cargo.effect.isEmpty();
    //: %1 is an ability, and %2 the player who used it.
    const QString sent = tr("%1 from %2");
    setAccessibleName(
        (saysBlocked ? tr("%1 from %2: blocked") : sent).arg(Wording::name(cargo.ability), cargo.sender));
    setAccessibleDescription(cargo.effect);
    advance();
    show();
    update();
}

void AbilityFlight::advance()
{
    const Millis now = m_clock.now();
    if (now >= m_landsAt + cardTime)
        return hide();
    // What a card covers need not be painted.
    setAttribute(Qt::WA_OpaquePaintEvent, now >= m_landsAt);
    if (now >= m_landsAt) {
        setGeometry(m_card);
        return m_timer->startAt(m_landsAt + cardTime);
    }
    // The widget itself moves, so a frame repaints only what the token covers and uncovers. It rises before
    // it crosses, which keeps it off the digits of the board that it is aimed at.
    const double progress = 1 - std::chrono::duration<double>(m_landsAt - now) / flightTime;
    const QPoint way = m_card.center() - m_from;
    QRect token({}, (tokenSize * em(this)).toSize());
    token.moveCenter(m_from + QPointF(way.x() * progress * progress, way.y() * easedOut(progress)).toPoint());
    setGeometry(token);
    m_timer->startAt(frameAfter(now));
}

void AbilityFlight::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const double size = std::min<double>(height(), 3 * unit);
    const QColor ink = theme().boardBottom;
    if (hasLanded())
        painter.fillRect(rect(), theme().boardTop);
    paintBox(painter, rect(), hasLanded() ? 0.5 * unit : size / 2, m_cargo.colour);
    paintAbilityIcon(painter, mirroredIn(this, squareAt({0.58 * size, height() / 2.0}, 0.68 * size)),
                     m_cargo.ability, ink);

    QRectF words = mirroredIn(this, QRectF(rect()).adjusted(1.15 * size, 0, -0.3 * unit, 0));
    if (hasLanded() && !m_cargo.effect.isEmpty()) {
        paintParagraph(painter, words.adjusted(0, 1.7 * unit, 0, -0.15 * unit), m_cargo.effect,
                       readingFont(0.95 * unit), ink, Qt::AlignLeft | Qt::AlignVCenter);
        words.setTop(0.25 * unit);
        words.setHeight(1.6 * unit);
    }
    const QFont font = textFont(std::min(1.35 * unit, 0.6 * size));
    paintLine(painter, words, QFontMetricsF(font).elidedText(title(), Qt::ElideRight, words.width()), font,
              ink, Qt::AlignLeft);
}

QString AbilityFlight::title() const
{
    if (!hasLanded())
        return m_cargo.sender;
    //: Very short, after an ability's icon: who sent it.
    return width() < ems(this, narrowCard) ? tr("from %1").arg(m_cargo.sender) : accessibleName();
}

} // namespace sudoduel
