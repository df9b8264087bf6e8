#include "app/desktop/home/tutorial/tutorial_end.h"

#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

TutorialEnd::TutorialEnd(QWidget &under, Pace pace)
    : Popup(under, {34, 21})
{
    const QString title = tr("You are ready!");
    const QString message = tr("On a full puzzle you would need about %1 a cell. The game keeps learning "
                               "your pace, and fits each puzzle to it.")
                                .arg(ProgressWording::seconds(pace));
    Button *onward = (new Button(tr("Meet your rivals")))
                         ->accented(theme().tiers[0])
                         ->onClick(this, &TutorialEnd::ladderRequested);
    setAccessibleName(title);
    onward->setAccessibleDescription(message);
    open(column({(new Text(title, 2.6))->centred(), Text::paragraph(message)->centred(), gap(0.4), onward,
                 (new Button(tr("Menu")))->onClick(this, &Screen::backRequested)}),
         onward);
}

} // namespace sudoduel
