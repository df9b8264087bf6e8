#pragma once

#include "core/match/setup.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace sudoduel {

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
    std::array<QColor, teamCount> sides;
    std::array<QColor, allTiers.size()> tiers;

    QColor of(Ability ability) const { return tiers[indexOf(ruleOf(ability).tier)]; }
};

const Theme &theme();

QColor faded(QColor colour, double opacity);
/// `share` of the way from one colour to the other.
QColor mixed(const QColor &from, const QColor &to, double share);

QFont textFont(double pixels);
/// For large sizes only; its hatching is noise in small ones.
QFont headingFont(double pixels);

/// The unit of every size: the height of body text, which the window sets from its own size.
double em(const QWidget *widget);
int ems(const QWidget *widget, double count);
/// What em() is in a window of this size, which is then at least 57 em wide and 39 em high.
int emForWindow(QSize size);

} // namespace sudoduel
