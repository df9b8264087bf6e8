#include "app/desktop/home/tutorial/prompt_marks.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/controllers/player_controls.h"
#include "app/desktop/match/panels/ability_card.h"
#include "app/desktop/match/panels/player_header.h"
#include "app/desktop/match/panels/player_panel.h"

#include <QEvent>

namespace sudoduel {
namespace {

void paintRing(QPainter &painter, const QRectF &around, double em)
{
    paintOutline(painter, inset(around, -0.35 * em), 0.7 * em, chalkPen(theme().hintShade, 0.28 * em));
}

/// From the upper right, where the prompt is. It is short, so that it covers little.
void paintArrowAt(QPainter &painter, const QRectF &target, double em)
{
    const PainterScope scope(painter);
    painter.translate(target.topRight());
    painter.scale(em, em);
    painter.rotate(-45);
    painter.setPen(QPen(theme().plate, 0.1));
    painter.setBrush(theme().hintShade);
    painter.drawPolygon(QPolygonF(
        {{-0.5, 0}, {0.4, -0.65}, {0.4, -0.22}, {1.3, -0.22}, {1.3, 0.22}, {0.4, 0.22}, {0.4, 0.65}}));
}

} // namespace

PromptMarks::PromptMarks(QWidget &screen, const PlayerPanel &panel)
    : QWidget(&screen)
    , m_panel(panel)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(screen.size());
    screen.installEventFilter(this);
}

void PromptMarks::setPrompt(const Prompt &prompt)
{
    if (std::exchange(m_prompt, prompt) != prompt)
        update();
}

bool PromptMarks::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

const QWidget *PromptMarks::part() const
{
    const auto *controls = parentWidget()->findChild<PlayerControls *>();
    switch (m_prompt.part) {
    case Prompt::Part::KeypadKey:
        return controls->findChild<Keypad *>()->findChildren<QAbstractButton *>().value(
            m_prompt.digit.index());
    case Prompt::Part::JotSwitch:
        return controls->findChild<Toggle *>();
    case Prompt::Part::AbilityCard:
        return m_panel.findChild<AbilityCard *>();
    case Prompt::Part::None:
        break;
    }
    return nullptr;
}

QRectF PromptMarks::placeOf(const QWidget &widget) const
{
    return QRect(widget.mapTo(parentWidget(), QPoint()), widget.size());
}

void PromptMarks::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    const BoardGeometry board = m_panel.board().boardGeometry();
    const QPointF origin = placeOf(m_panel.board()).topLeft();
    const auto pointAt = [&](const QRectF &target) {
        paintRing(painter, target, unit);
        paintArrowAt(painter, target, unit);
    };
    if (m_prompt.unit)
        paintOutline(painter, inset(board.rectOf(*m_prompt.unit).translated(origin), -0.15 * unit),
                     0.3 * unit, chalkPen(theme().hintShade, 0.22 * unit));
    if (m_prompt.cell && !m_prompt.unit) {
        const QRectF cell = board.rectOf(*m_prompt.cell).translated(origin);
        paintBox(painter, cell, 0.3 * unit, faded(theme().hintShade, 0.35));
        pointAt(cell);
    }
    if (const QWidget *widget = part())
        pointAt(placeOf(*widget));
    if (m_prompt.pointsAtScore) {
        const QRectF place = placeOf(*m_panel.findChild<PlayerHeader *>());
        // The points are at the right end of its second line.
        paintRing(painter,
                  QRectF(place.right() - 5.6 * unit, place.top() + 0.6 * place.height(), 5.9 * unit,
                         0.22 * place.height()),
                  unit);
    }
}

} // namespace sudoduel
