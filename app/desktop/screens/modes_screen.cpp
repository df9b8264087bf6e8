#include "app/desktop/screens/modes_screen.h"

#include "app/desktop/look/mode_wording.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"

namespace sudoduel {

ModesScreen::ModesScreen()
{
    const auto choice = [this](Mode mode, const QString &name = {}) {
        auto *button = new Button(name.isEmpty() ? ModeWording::name(mode) : name);
        button->setDetail(ModeWording::summary(mode));
        return button->onClick(this, [this, mode] { emit modeChosen(mode); });
    };
    Button *teams = choice(Mode::TwoVsTwo, tr("Teams"));
    Button *sameScreen = (new Button(tr("Same screen")))->onClick(this, &ModesScreen::sameScreenChosen);
    sameScreen->setDetail(tr("A duel on one keyboard, or two controllers"));
    setContent(
        column({titleRow(tr("More ways to play")), Stretch{}, teams, choice(Mode::Coop), sameScreen, gap(0.6),
                choice(Mode::ScoreAttack), choice(Mode::Turns), choice(Mode::Sudokill), Stretch{2}}),
        38, teams);
}

} // namespace sudoduel
