#include "app/desktop/match/modes/mode_face.h"

namespace sudoduel {

/// Each is defined in a file of its own, in this folder.
extern const ModeFace duelFace, twoVsTwoFace, threeVsThreeFace, coopFace, scoreAttackFace, turnsFace,
    sudokillFace, raceFace;

namespace {

struct ModeFaceRow
{
    Mode mode;
    const ModeFace &face;
};

constexpr std::array modeFaceRows{
    ModeFaceRow{Mode::Duel, duelFace},
    ModeFaceRow{Mode::TwoVsTwo, twoVsTwoFace},
    ModeFaceRow{Mode::ThreeVsThree, threeVsThreeFace},
    ModeFaceRow{Mode::Coop, coopFace},
    ModeFaceRow{Mode::ScoreAttack, scoreAttackFace},
    ModeFaceRow{Mode::Turns, turnsFace},
    ModeFaceRow{Mode::Sudokill, sudokillFace},
    ModeFaceRow{Mode::Race, raceFace},
};
static_assert(modeFaceRows.size() == modeRules.size() && isInEnumOrder(modeFaceRows, &ModeFaceRow::mode),
              "Each mode needs a row here, in the order of the enum.");

} // namespace

const ModeFace &faceOf(Mode mode)
{
    return modeFaceRows[indexOf(mode)].face;
}

std::vector<Mode> sizesOf(Mode mode)
{
    std::vector<Mode> sizes;
    for (const ModeFaceRow &row : modeFaceRows) {
        if (row.mode == mode || (row.face.title && row.face.title == faceOf(mode).title))
            sizes.push_back(row.mode);
    }
    return sizes;
}

std::vector<Mode> furtherModes()
{
    std::vector<Mode> modes;
    for (const ModeFaceRow &row : std::span(modeFaceRows).subspan(1)) {
        if (sizesOf(row.mode).front() == row.mode)
            modes.push_back(row.mode);
    }
    return modes;
}

} // namespace sudoduel
