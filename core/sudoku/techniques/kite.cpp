#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

namespace sudoduel {

Steps findKites(const Candidates &candidates)
{
    return findJoinedLinks(
        candidates, Technique::Kite, allLines, [](const StrongLink &one, const StrongLink &other) {
            return one.unit.kind() != other.unit.kind() && one.near.box() == other.near.box();
        });
}

} // namespace sudoduel
