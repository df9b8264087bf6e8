#include "tests/fuzz/binary_targets.h"

#include "app/files/puzzles/puzzle_writer.h"
#include "app/files/text/text_file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/binary_samples.h"

namespace sudoduel::test {
namespace {

bool readBinaryPuzzles(const QByteArray &bytes)
{
    const QString text = decodeText(bytes);
    const ReadResult<BinaryRecords> records = parseBinaryPuzzles(text);
    require(records ? !records->empty() : !records.error().cause.isEmpty());
    if (!records)
        return false;
    require(looksLikeBinaryPuzzles(text));
    for (const BinaryRecord &record : *records)
        require(sidesOf(kindOf(record.puzzle)).contains(sideOf(record.puzzle)));
    for (const PuzzleFormat format : {PuzzleFormat::Line, PuzzleFormat::Grid, PuzzleFormat::Csv}) {
        if (const std::optional<QByteArray> written = formatBinaryPuzzles(*records, format)) {
            const ReadResult<BinaryRecords> again = parseBinaryPuzzles(*written);
            require(
                again
                && std::ranges::equal(*records, *again, {}, &BinaryRecord::puzzle, &BinaryRecord::puzzle));
        }
    }
    return true;
}

} // namespace

std::vector<FuzzTarget> binaryFuzzTargets()
{
    const QByteArray sheet = "binairo repeats\n,0,,,0,\n0,,,0,,\n,,,,,\n,1,,,0,\n,,0,,,\n1,,,,,\n";
    return {{"binairo", {binairoText, "Title\n" + sheet + '\n' + binairoText}, readBinaryPuzzles},
            {"aquarium", {aquariumText, aquariumText + aquariumState}, readBinaryPuzzles},
            {"unruly", {binairoId, "8x8dn:zZCci # note\n" + binairoId}, readBinaryPuzzles}};
}

} // namespace sudoduel::test
