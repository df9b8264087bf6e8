#include "app/desktop/kit/screens/choice_card.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

ChoiceCard::ChoiceCard(QWidget &under, const QString &title, const QStringList &choices)
    : Popup(under, {30, 11 + 3.0 * static_cast<double>(choices.size())})
{
    setAccessibleName(title);
    QBoxLayout *layout = column({(new Text(title, 2.2))->centred()});
    for (int index = 0; index < choices.size(); ++index) {
        layout->addWidget((new Button(choices[index]))->onClick(this, [this, index] {
            dismiss();
            emit chosen(index);
        }));
    }
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &Screen::backRequested);
    layout->addWidget(gap(0.2));
    layout->addWidget(cancel);
    open(layout, cancel);
}

} // namespace sudoduel
