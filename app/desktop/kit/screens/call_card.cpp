#include "app/desktop/kit/screens/call_card.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/badge.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

constexpr Millis callHoldTime = 500ms;
constexpr double callBadgeSize = 5.5;

Picture *badgesInARow(const std::vector<Badge> &badges)
{
    return new Picture({20, callBadgeSize}, [badges](QPainter &painter, const QRectF &area, double em) {
        const double step = (callBadgeSize + 2) * em;
        QPointF centre = area.center() - QPointF(step * static_cast<double>(std::ssize(badges) - 1) / 2, 0);
        for (const Badge &badge : badges) {
            paintBadge(painter, squareAt(centre, callBadgeSize * em), badge);
            centre.rx() += step;
        }
    });
}

} // namespace

CallCard::CallCard(QWidget &under, const Content &content)
    : Popup(under, {34, 18.5 + 3.0 * static_cast<double>(content.answers.size())})
    , m_isDismissible(!content.dismissal.isEmpty())
{
    setAccessibleName(content.title);
    QBoxLayout *layout = column({(new Text(content.title, 1.7))->centred(),
                                 Text::paragraph(content.line, theme().dimChalk)->centred(), gap(0.2)});
    if (!content.badges.empty())
        layout->insertWidget(0, badgesInARow(content.badges));
    QList<Button *> buttons;
    for (int index = 0; index < content.answers.size(); ++index) {
        buttons.append((new Button(content.answers[index]))->onClick(this, [this, index] {
            if (m_holdTimer)
                return;
            dismiss();
            emit answered(index);
        }));
    }
    if (!buttons.isEmpty())
        buttons.first()->accented(theme().tiers[0])->setAccessibleDescription(content.line);
    if (m_isDismissible)
        buttons.append((new Button(content.dismissal))->onClick(this, &Screen::backRequested));
    for (Button *button : std::as_const(buttons))
        layout->addWidget(button);
    open(layout, buttons.value(0));
    announce(*this, content.title);
}

void CallCard::holdOff(Clock &clock)
{
    m_holdTimer = clock.makeTimer([this] { m_holdTimer.reset(); });
    m_holdTimer->startAt(clock.now() + callHoldTime);
}

void CallCard::keyPressEvent(QKeyEvent *event)
{
    if (m_isDismissible)
        Popup::keyPressEvent(event);
}

} // namespace sudoduel
