#include "app/desktop/kit/screens/progress_card.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

ProgressCard::ProgressCard(QWidget &under, const QString &title)
    : Popup(under, {30, 15})
    , m_bar(new Picture({20, 0.8},
                        [this](QPainter &painter, const QRectF &area, double) {
                            paintBox(painter, area, area.height() / 2, faded(theme().hintShade, 0.25));
                            paintBox(painter,
                                     QRectF(area.topLeft(), QSizeF(area.width() * m_share, area.height())),
                                     area.height() / 2, theme().hintShade);
                        }))
    , m_percent(Text::caption()->centred())
{
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &Screen::backRequested);
    setAccessibleName(title);
    setProgress(0);
    open(column({(new Text(title, 2))->centred(), m_bar, m_percent, cancel}), cancel);
}

void ProgressCard::setProgress(double share)
{
    m_share = share;
    m_percent->setText(tr("%1 %").arg(qRound(100 * share)));
    m_bar->update();
}

} // namespace sudoduel
