#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

namespace sudoduel {
namespace {

bool shareALine(Cell one, Cell other)
{
    return one.row() == other.row() || one.column() == other.column();
}

} // namespace

Steps findSkyscrapers(const Candidates &candidates)
{
    return findJoinedLinks(candidates, Technique::Skyscraper, allLines,
                           [](const StrongLink &one, const StrongLink &other) {
                               return one.unit.kind() == other.unit.kind() && shareALine(one.near, other.near)
                                      && !shareALine(one.far, other.far);
                           });
}

} // namespace sudoduel
