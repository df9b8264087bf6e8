#include "core/sudoku/singles.h"

namespace sudoduel {
namespace {

bool hasOneCell(CellSet cells)
{
    return !cells.empty() && cells.withoutFirst().empty();
}

SingleKind kindOfHiddenSingle(const Candidates &candidates, Unit unit)
{
    if (hasOneCell(candidates.openCells() & unit.cells()))
        return SingleKind::LastInUnit;
    return unit.kind() == UnitKind::Box ? SingleKind::HiddenInBox : SingleKind::HiddenInLine;
}

bool placeNakedSingles(Candidates &candidates)
{
    bool placed = false;
    for (const Cell cell : candidates.openCells()) {
        if (const DigitSet digits = candidates.in(cell); std::has_single_bit(digits.bits())) {
            candidates.place({cell, digits.first()});
            placed = true;
        }
    }
    return placed;
}

bool placeHiddenSingles(Candidates &candidates)
{
    bool placed = false;
    for (const Digit digit : DigitSet::all()) {
        for (const Unit unit : candidates.of(digit).empty() ? UnitSet() : UnitSet::all()) {
            if (const CellSet cells = candidates.of(digit, unit); hasOneCell(cells)) {
                candidates.place({cells.first(), digit});
                placed = true;
            }
        }
    }
    return placed;
}

} // namespace

std::vector<Single> findSingles(const Candidates &candidates)
{
    std::vector<Single> singles;
    for (const Cell cell : candidates.openCells()) {
        std::optional<Single> easiest;
        if (candidates.in(cell).size() == 1)
            easiest = Single{{cell, candidates.in(cell).first()}, SingleKind::Naked, {}};
        for (const Digit digit : candidates.in(cell)) {
            for (const Unit unit : unitsOf(cell)) {
                if (!hasOneCell(candidates.of(digit, unit)))
                    continue;
                const SingleKind kind = kindOfHiddenSingle(candidates, unit);
                if (!easiest || kind < easiest->kind)
                    easiest = Single{{cell, digit}, kind, unit};
            }
        }
        if (easiest)
            singles.push_back(*easiest);
    }
    return singles;
}

void placeAllSingles(Candidates &candidates)
{
    while (placeNakedSingles(candidates) || placeHiddenSingles(candidates)) {
    }
}

} // namespace sudoduel
