#include "app/desktop/kit/look/palettes.h"

namespace sudoduel {
namespace {

Theme blackboard(bool safeSides)
{
    return {
        .boardTop = 0x24352f,
        .boardBottom = 0x17231f,
        .chalk = 0xf2efe4,
        .dimChalk = 0xa9b8b0,
        .cursor = 0xffe08a,
        .hintShade = 0x3fb8a0,
        .ice = 0xcdefff,
        .error = 0xffa99d,
        .plate = 0x090d0c,
        .errorPlate = 0x8c1d18,
        .recess = QColor(0, 0, 0, 43),
        .sides = {safeSides ? 0xffa733 : 0xff8a7a, 0x7cc0ff},
        .moreSeats = {0x8fe0a0, 0xd3adff, 0x62e0dc, 0xffa8dc},
        .tiers = {0x8fe0a0, 0x7cc0ff, 0xff8a7a},
        .cellColours = {0x74302b, 0x6e4416, 0x575410, 0x225628, 0x14555c, 0x28477e, 0x513580, 0x732d5c,
                        0x4a4f52},
    };
}

Theme paper(bool safeSides)
{
    return {
        .boardTop = 0xfbf8ef,
        .boardBottom = 0xf3eddd,
        .chalk = 0x1f2328,
        .dimChalk = 0x4a5057,
        .cursor = 0x6f4300,
        .hintShade = 0x0b6355,
        .ice = 0x14536f,
        .error = 0x9c160e,
        .plate = 0xffffff,
        .errorPlate = 0xffb9b0,
        .recess = QColor(70, 50, 10, 18),
        .sides = {safeSides ? 0x873a00 : 0xa31d12, 0x0f4ca0},
        .moreSeats = {0x175e29, 0x5f2aa6, 0x075a60, 0x961563},
        .tiers = {0x175e29, 0x0f4ca0, 0xa31d12},
        .cellColours = {0xffc9c2, 0xffd9a8, 0xf2ec9b, 0xc0ebbb, 0xb4e9ec, 0xc6dbff, 0xdfd0fb, 0xfacbe9,
                        0xd8dbde},
    };
}

Theme highContrast(bool safeSides)
{
    return {
        .boardTop = Qt::black,
        .boardBottom = Qt::black,
        .chalk = Qt::white,
        .dimChalk = 0xe6e6e6,
        .cursor = 0xffff33,
        .hintShade = 0x33f0cf,
        .ice = 0xd6f3ff,
        .error = 0xffb8ad,
        .plate = Qt::black,
        .errorPlate = 0x7a0000,
        .recess = QColor(255, 255, 255, 30),
        .sides = {safeSides ? 0xffb84d : 0xffa699, 0x99d1ff},
        .moreSeats = {0x8cffa3, 0xe0c2ff, 0x6ef5f0, 0xffb8e6},
        .tiers = {0x8cffa3, 0x99d1ff, 0xffa699},
        .cellColours = {0x5e1511, 0x522c05, 0x3b3900, 0x0a3d12, 0x003b42, 0x112f66, 0x3c1d6e, 0x5c1245,
                        0x333638},
    };
}

} // namespace

Theme themeFor(const Look &look)
{
    return std::array{blackboard, paper, highContrast}[indexOf(look.theme)](look.safeSides);
}

} // namespace sudoduel
