#include "app/desktop/match/phrases/speech_bubble.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"

namespace sudoduel {
namespace {

constexpr Millis bubbleTime = 4s;

} // namespace

SpeechBubble::SpeechBubble(Clock &clock, QWidget &half, const QColor &colour)
    : QWidget(&half)
    , m_clock(clock)
    , m_colour(colour)
    , m_timer(clock.makeTimer([this] { hide(); }))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleRole(*this, QAccessible::StaticText);
    hide();
}

void SpeechBubble::say(const QString &text, const QString &spoken)
{
    m_text = text;
    setAccessibleName(spoken);
    resize(QFontMetrics(bubbleFont()).horizontalAdvance(text) + ems(this, 2.4), ems(this, 2.1));
    // Under the name, which may be long.
    move((parentWidget()->width() - width()) / 2, ems(this, 2.8));
    show();
    raise();
    update();
    announce(*parentWidget(), spoken);
    m_timer->startAt(m_clock.now() + bubbleTime);
}

QFont SpeechBubble::bubbleFont() const
{
    return readingFont(1.25 * em(this));
}

void SpeechBubble::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintBox(painter, rect(), height() / 2.0, theme().plate, chalkPen(m_colour, 0.14 * em(this)));
    paintLine(painter, rect(), m_text, bubbleFont(), theme().chalk);
}

} // namespace sudoduel
