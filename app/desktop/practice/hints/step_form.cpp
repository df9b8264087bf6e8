#include "app/desktop/practice/hints/step_form.h"

namespace sudoduel {

StepForm formOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case Pointing:
    case BoxLine:
        return StepForm::Intersection;
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return StepForm::NakedSubset;
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return StepForm::HiddenSubset;
    case XWing:
    case Swordfish:
    case Jellyfish:
    case FinnedXWing:
    case FinnedSwordfish:
    case FinnedJellyfish:
    case SashimiXWing:
    case SashimiSwordfish:
    case SashimiJellyfish:
        return StepForm::Fish;
    case XyzWing:
        return StepForm::XyzWing;
    case SimpleColouring:
    case MultiColouring:
        return StepForm::Colouring;
    case UniqueRectangle:
        return StepForm::UniqueRectangle;
    case HiddenRectangle:
        return StepForm::HiddenRectangle;
    case BugPlusOne:
        return StepForm::BugPlusOne;
    case SueDeCoq:
        return StepForm::SueDeCoq;
    case AlsXz:
        return StepForm::AlsXz;
    case AlsXyWing:
        return StepForm::AlsXyWing;
    case RemotePair:
        return StepForm::RemotePair;
    case Skyscraper:
    case Kite:
    case TurbotFish:
    case EmptyRectangle:
    case XyWing:
    case WWing:
    case XChain:
    case XyChain:
    case Loop:
    case AlternatingChain:
    case GroupedLoop:
    case GroupedChain:
        break;
    }
    return StepForm::Chain;
}

} // namespace sudoduel
