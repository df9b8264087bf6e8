#include "core/people/lone_places.h"

#include <array>

namespace sudoduel {
namespace {

/// A bit for each cell of three rows.
using BandBits = std::uint64_t;
using GridBits = std::array<BandBits, 3>;

constexpr int cellsInBand = 27;
constexpr BandBits wholeBand = 0777'777'777;
constexpr BandBits topRow = 0777;
constexpr BandBits leftColumn = 0001'001'001;
/// The first cell of each row of each box.
constexpr BandBits tripleStarts = 0111'111'111;

GridBits bitsOf(CellSet cells)
{
    const std::uint64_t low = cells.lowWord();
    return {low & wholeBand, (low >> cellsInBand) & wholeBand,
            low >> 2 * cellsInBand | cells.highWord() << (64 - 2 * cellsInBand)};
}

CellSet cellsOf(const GridBits &bits)
{
    return CellSet::fromWords(bits[0] | bits[1] << cellsInBand | bits[2] << 2 * cellsInBand,
                              bits[2] >> (64 - 2 * cellsInBand));
}

/// For each bit, whether at least one of the things counted has it, and whether at least two have.
struct BitTally
{
    BandBits once = 0;
    BandBits twice = 0;

    BitTally operator+(BitTally other) const
    {
        return {once | other.once, twice | other.twice | (once & other.once)};
    }
    BitTally operator>>(int shift) const { return {once >> shift, twice >> shift}; }

    /// Each bit with the next two that lie `step` apart.
    BitTally inThrees(int step) const { return *this + (*this >> step) + (*this >> 2 * step); }
    BandBits exactlyOnce() const { return once & ~twice; }
};

} // namespace

CellSet aloneInBoxes(CellSet places)
{
    GridBits bits = bitsOf(places);
    for (BandBits &band : bits)
        band &=
            (BitTally{band}.inThrees(1).inThrees(9).exactlyOnce() & tripleStarts & topRow) * 7 * leftColumn;
    return cellsOf(bits);
}

CellSet aloneInRows(CellSet places)
{
    GridBits bits = bitsOf(places);
    for (BandBits &band : bits)
        band &= (BitTally{band}.inThrees(1).inThrees(3).exactlyOnce() & leftColumn) * topRow;
    return cellsOf(bits);
}

CellSet aloneInColumns(CellSet places)
{
    const GridBits bits = bitsOf(places);
    const BitTally columns = (BitTally{bits[0]} + BitTally{bits[1]} + BitTally{bits[2]}).inThrees(9);
    const BandBits lone = (columns.exactlyOnce() & topRow) * leftColumn;
    return places & cellsOf({lone, lone, lone});
}

CellSet pointedAt(CellSet places)
{
    const GridBits bits = bitsOf(places);
    GridBits lost{};
    for (std::size_t band = 0; band < bits.size(); ++band) {
        const BandBits triples = BitTally{bits[band]}.inThrees(1).once & tripleStarts;
        const BandBits inOneRow =
            triples & (BitTally{triples}.inThrees(9).exactlyOnce() & topRow) * leftColumn;
        // Where two boxes point along one row, each takes the digit from the other.
        const BitTally rows = BitTally{inOneRow}.inThrees(3);
        lost[band] |=
            ((rows.once & leftColumn) * topRow & ~(inOneRow * 7)) | (rows.twice & leftColumn) * topRow;

        const BandBits columns = BitTally{bits[band]}.inThrees(9).once & topRow;
        const BandBits inOneColumn =
            columns & (BitTally{columns}.inThrees(1).exactlyOnce() & tripleStarts) * 7;
        lost[(band + 1) % 3] |= inOneColumn * leftColumn;
        lost[(band + 2) % 3] |= inOneColumn * leftColumn;
    }
    return cellsOf(lost);
}

} // namespace sudoduel
