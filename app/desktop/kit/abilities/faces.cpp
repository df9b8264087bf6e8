#include "app/desktop/kit/audio/recipes.h"
#include "app/desktop/kit/look/ability_face.h"

namespace sudoduel {

/// Each is defined in a file of its own, in this folder.
extern const AbilityFace peekFace, rotateFace, redactFace, shieldFace, doubleFace, hintFace, eraseFace,
    blindFace, lockFace;

namespace {

struct FaceRow
{
    Ability ability;
    const AbilityFace &face;
};

constexpr std::array faceRows{
    FaceRow{Ability::Peek, peekFace},     FaceRow{Ability::Rotate, rotateFace},
    FaceRow{Ability::Redact, redactFace}, FaceRow{Ability::Shield, shieldFace},
    FaceRow{Ability::Double, doubleFace}, FaceRow{Ability::Hint, hintFace},
    FaceRow{Ability::Erase, eraseFace},   FaceRow{Ability::Blind, blindFace},
    FaceRow{Ability::Lock, lockFace},
};
static_assert(faceRows.size() == abilityRules.size() && isInEnumOrder(faceRows, &FaceRow::ability),
              "Each ability needs a row here, in the order of the enum.");

} // namespace

const AbilityFace &faceOf(Ability ability)
{
    return faceRows[indexOf(ability)].face;
}

std::vector<Note> notesOf(Ability ability)
{
    return faceOf(ability).sound();
}

} // namespace sudoduel
