#include "app/desktop/kit/look/theme.h"

#include "app/desktop/kit/look/palettes.h"

#include <QWidget>

#include <cmath>

namespace sudoduel {
namespace {

struct Current
{
    Look look;
    Theme theme = themeFor(look);
};

Current &current()
{
    static Current instance;
    return instance;
}

QFont fontOf(const QStringList &families, double pixels)
{
    QFont font;
    // The last two have Arabic and Japanese in proportions that suit the layouts.
    font.setFamilies((look().plainFont ? QStringList{font.defaultFamily()} : families)
                     + QStringList{"DejaVu Sans", "VL PGothic"});
    font.setBold(!look().plainFont);
    // Comic Neue kerns a full stop into its neighbours, which makes addresses unreadable.
    font.setKerning(false);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace

QColor Theme::entry() const
{
    return mixed(sides[1], chalk, 0.25);
}

QColor Theme::marks() const
{
    return mixed(dimChalk, chalk, 0.6);
}

QColor Theme::ofSeat(Mode mode, SeatIndex seat, TeamIndex team, SeatIndex own) const
{
    if (ruleOf(mode).teams > 1)
        return sides[std::min(team, teamCount - 1)];
    if (seat == own)
        return sides[0];
    const int place = seat == 0 ? own : seat;
    return place < teamCount ? sides[place] : moreSeats[place - teamCount];
}

const Look &look()
{
    return current().look;
}

const Theme &theme()
{
    return current().theme;
}

void setLook(const Look &look)
{
    current() = {look};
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
    return fontOf({"Comic Neue"}, pixels);
}

QFont readingFont(double pixels)
{
    return textFont(pixels * look().textSize / 100);
}

QFont headingFont(double pixels)
{
    // Hatched letters are half as bright as their colour.
    if (look().plainFont || look().theme == ThemeId::HighContrast)
        return textFont(look().plainFont ? 0.85 * pixels : pixels);
    return fontOf({"CabinSketch", "Cabin Sketch", "Comic Neue"}, pixels);
}

double em(const QWidget *widget)
{
    const int pixels = widget->font().pixelSize();
    return std::round((pixels > 0 ? pixels : widget->fontInfo().pixelSize()) * 100.0 / look().textSize);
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
