#include "app/desktop/play/setup/mode_list_screen.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_picture.h"
#include "app/desktop/match/modes/mode_wording.h"

namespace sudoduel {
namespace {

LayoutItem tile(Mode mode, Button *button, const QString &summary)
{
    auto *holder = new QWidget;
    button->setAccessibleDescription(summary);
    holder->setLayout(column({{fitted(modePicture(mode, {})), 5},
                              button,
                              {fitted(Text::paragraph(summary, theme().dimChalk)->centred()), 2}}));
    return {fitted(holder), 1};
}

} // namespace

ModeListScreen::ModeListScreen()
{
    const auto choice = [this](Mode mode, Button *button = nullptr) {
        button = button ? button : new Button(ModeWording::title(mode));
        return tile(mode, button->onClick(this, [this, mode] { emit modeChosen(mode); }),
                    ModeWording::summary(mode));
    };
    auto *teams = new Button(ModeWording::title(Mode::TwoVsTwo));
    Button *sameScreen = (new Button(tr("Same screen")))->onClick(this, &ModeListScreen::sameScreenChosen);
    setContent(column({titleRow(tr("More ways to play")),
                       gap(0.4),
                       {row({choice(Mode::TwoVsTwo, teams), gap(1), choice(Mode::Coop), gap(1),
                             tile(Mode::Duel, sameScreen, tr("A duel on one keyboard, or two controllers"))}),
                        1},
                       {row({choice(Mode::ScoreAttack), gap(1), choice(Mode::Turns), gap(1),
                             choice(Mode::Sudokill)}),
                        1}}),
               53, teams);
}

} // namespace sudoduel
