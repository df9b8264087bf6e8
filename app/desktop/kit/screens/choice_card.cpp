#include "app/desktop/kit/screens/choice_card.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {
namespace {

constexpr int mostChoicesInAColumn = 6;

int choiceColumnsFor(const QStringList &choices)
{
    return std::max(1, static_cast<int>(choices.size() + mostChoicesInAColumn - 1) / mostChoicesInAColumn);
}

QSizeF choiceCardSize(const QStringList &choices)
{
    const int columns = choiceColumnsFor(choices);
    const qsizetype rows = (choices.size() + columns - 1) / columns;
    return {20 + 10.0 * columns, 11 + 3.0 * static_cast<double>(rows)};
}

} // namespace

ChoiceCard::ChoiceCard(QWidget &under, const QString &title, const QStringList &choices)
    : Popup(under, choiceCardSize(choices))
{
    setAccessibleName(title);
    QBoxLayout *layout = column({(new Text(title, 2.2))->centred()});
    QBoxLayout *line = nullptr;
    for (int index = 0; index < choices.size(); ++index) {
        if (index % choiceColumnsFor(choices) == 0)
            layout->addLayout(line = row({}));
        line->addWidget((new Button(choices[index]))
                            ->onClick(this,
                                      [this, index] {
                                          dismiss();
                                          emit chosen(index);
                                      }),
                        1);
    }
    Button *cancel = (new Button(tr("Cancel")))->onClick(this, &Screen::backRequested);
    layout->addWidget(gap(0.2));
    layout->addWidget(cancel);
    open(layout, cancel);
}

} // namespace sudoduel
