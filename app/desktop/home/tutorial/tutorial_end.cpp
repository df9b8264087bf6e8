#include "app/desktop/home/tutorial/tutorial_end.h"

#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

TutorialEnd::TutorialEnd(QWidget &under, Pace pace)
    : Popup(under, {38, 27})
{
    const QString title = tr("You are ready!");
    const QString message = tr("On a full puzzle you would need about %1 a cell. The game keeps learning "
                               "your pace, and fits each puzzle to it.")
                                .arg(ProgressWording::seconds(pace));
    const QString tips =
        tr("Never guess: a wrong digit freezes you. From now on you bring three abilities, and "
           "Abilities in the menu explains them all.");
    Button *onward = (new Button(tr("Meet your rivals")))
                         ->accented(theme().tiers[0])
                         ->onClick(this, &TutorialEnd::ladderRequested);
    setAccessibleName(title);
    onward->setAccessibleDescription(message + u' ' + tips);
    open(column({(new Text(title, 2.6))->centred(), Text::paragraph(message)->centred(),
                 Text::paragraph(tips)->centred(), gap(0.4), onward,
                 (new Button(tr("Menu")))->onClick(this, &Screen::backRequested)}),
         onward);
}

} // namespace sudoduel
