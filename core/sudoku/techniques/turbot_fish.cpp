#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

namespace sudoduel {

Steps findTurbotFish(const Candidates &candidates)
{
    return findJoinedLinks(candidates, Technique::TurbotFish, UnitSet::all(),
                           [](const StrongLink &one, const StrongLink &other) {
                               return peersOf(one.near).contains(other.near);
                           });
}

} // namespace sudoduel
