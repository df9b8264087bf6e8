#pragma once

#include "app/desktop/kit/look/look.h"
#include "core/match/setup.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace sudoduel {

/// The names are the blackboard's. In every theme `boardBottom` can be read on `cursor`, `hintShade`
/// and the tiers, and all the rest on the board and on `plate`.
struct Theme
{
    QColor boardTop;
    QColor boardBottom;
    QColor chalk;
    QColor dimChalk;
    QColor cursor;
    QColor hintShade;
    QColor ice;
    QColor error;
    /// Under words that are laid over a grid.
    QColor plate;
    /// Under a wrong digit.
    QColor errorPlate;
    /// Laid over clues and lists, to set them off.
    QColor recess;
    std::array<QColor, teamCount> sides;
    /// In co-op, the players after the first two.
    std::array<QColor, mostSeats - teamCount> moreSeats;
    std::array<QColor, allTiers.size()> tiers;
    /// What the colour tool paints with each digit's key.
    std::array<QColor, Digit::count> cellColours;

    /// In practice, the player's own digits and pencil marks.
    QColor entry() const;
    QColor marks() const;
    /// The team's. If there is only one, each seat has a colour, and `own` has the first.
    QColor ofSeat(Mode mode, SeatIndex seat, TeamIndex team, SeatIndex own = 0) const;
    QColor of(Ability ability) const { return tiers[indexOf(ruleOf(ability).tier)]; }
};

const Look &look();
const Theme &theme();
/// Changes both. Widgets keep the colours that they were made with, so screens must be made anew.
void setLook(const Look &look);

QColor faded(QColor colour, double opacity);
/// `share` of the way from one colour to the other.
QColor mixed(const QColor &from, const QColor &to, double share);

/// For what must fit a shape, such as a cell.
QFont textFont(double pixels);
/// For words: textFont(), enlarged by the text size.
QFont readingFont(double pixels);
/// For large sizes only; its hatching is noise in small ones.
QFont headingFont(double pixels);

/// The unit of every size. The window's font is readingFont() of it, which is how widgets inherit it.
double em(const QWidget *widget);
int ems(const QWidget *widget, double count);
/// What em() is in a window of this size, which is then at least 57 em wide and 39 em high.
int emForWindow(QSize size);

} // namespace sudoduel
