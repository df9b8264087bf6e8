#include "app/desktop/kit/screens/overlay.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"

namespace sudoduel {

Overlay::Overlay(QWidget &under, const Texts &texts)
    : Popup(under, {30, 18})
{
    Button *no = (new Button(texts.no))->onClick(this, &Screen::backRequested);
    connect(this, &Screen::backRequested, this, &Overlay::declined);
    Button *yes = (new Button(texts.yes))->accented(theme().error)->onClick(this, [this] {
        dismiss();
        emit accepted();
    });
    setAccessibleName(texts.title);
    no->setAccessibleDescription(texts.message);
    open(column({(new Text(texts.title, 2.6))->centred(), Text::paragraph(texts.message)->centred(), gap(0.4),
                 no, yes}),
         no);
}

} // namespace sudoduel
