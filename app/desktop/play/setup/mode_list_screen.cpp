#include "app/desktop/play/setup/mode_list_screen.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_face.h"
#include "app/desktop/match/modes/mode_picture.h"
#include "app/desktop/match/modes/mode_wording.h"

namespace sudoduel {
namespace {

constexpr int tileRows = 2;
/// The place of the duel at one screen, among the modes.
constexpr int sameScreenPlace = 2;

QWidget *tile(Mode mode, Button *button, const QString &summary)
{
    auto *holder = new QWidget;
    button->setAccessibleDescription(summary);
    holder->setLayout(column({{fitted(modePicture(mode, {})), 5},
                              button,
                              {fitted(Text::paragraph(summary, theme().dimChalk)->centred()), 2}}));
    return fitted(holder);
}

} // namespace

ModeListScreen::ModeListScreen()
{
    QList<QWidget *> tiles;
    Button *first = nullptr;
    for (const Mode mode : furtherModes()) {
        Button *button =
            (new Button(ModeWording::title(mode)))->onClick(this, [this, mode] { emit modeChosen(mode); });
        first = first ? first : button;
        tiles.append(tile(mode, button, ModeWording::summary(mode)));
    }
    Button *sameScreen = (new Button(tr("Same screen")))->onClick(this, &ModeListScreen::sameScreenChosen);
    tiles.insert(sameScreenPlace,
                 tile(Mode::Duel, sameScreen, tr("A duel on one keyboard, or two controllers")));

    QBoxLayout *content = column({titleRow(tr("More ways to play")), gap(0.4)});
    const qsizetype perRow = (tiles.size() + tileRows - 1) / tileRows;
    for (qsizetype start = 0; start < tiles.size(); start += perRow) {
        QBoxLayout *line = row({});
        for (QWidget *each : tiles.mid(start, perRow)) {
            if (line->count() > 0)
                line->addWidget(gap(1));
            line->addWidget(each, 1);
        }
        content->addLayout(line, 1);
    }
    setContent(content, 53, first);
}

} // namespace sudoduel
