#include "app/desktop/look/theme.h"

#include <QWidget>

#include <cmath>

namespace sudoduel {
namespace {

QFont boldFont(const QStringList &families, double pixels)
{
    QFont font;
    font.setFamilies(families + QStringList{font.defaultFamily()});
    font.setBold(true);
    // Comic Neue kerns a full stop into its neighbours, which makes addresses unreadable.
    font.setKerning(false);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace

const Theme &theme()
{
    static const Theme blackboard{
        .boardTop = 0x24352f,
        .boardBottom = 0x17231f,
        .chalk = 0xf2efe4,
        .dimChalk = 0xa9b8b0,
        .cursor = 0xffe08a,
        .hintShade = 0x3fb8a0,
        .ice = 0xcdefff,
        .error = 0xffa99d,
        .sides = {0xff8a7a, 0x7cc0ff},
        .tiers = {0x8fe0a0, 0x7cc0ff, 0xff8a7a},
    };
    return blackboard;
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(colour.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int one, int other) { return qRound(std::lerp(one, other, share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QFont textFont(double pixels)
{
    return boldFont({"Comic Neue"}, pixels);
}

QFont headingFont(double pixels)
{
    return boldFont({"CabinSketch", "Cabin Sketch", "Comic Neue"}, pixels);
}

double em(const QWidget *widget)
{
    const int pixels = widget->font().pixelSize();
    return pixels > 0 ? pixels : widget->fontInfo().pixelSize();
}

int ems(const QWidget *widget, double count)
{
    return qRound(em(widget) * count);
}

int emForWindow(QSize size)
{
    return std::max(8, std::min(size.width() / 57, size.height() / 39));
}

} // namespace sudoduel
