// Measures the Binairo and Aquarium figures in docs/performance.md: making 100 puzzles of each grade, or
// as many as the first argument says, and every position along their solutions. A second argument
// replaces the side of 10.

#include "core/binary/generator.h"
#include "tests/bench/samples.h"
#include "tests/support/binary_walk.h"

#include <cstdlib>
#include <ctime>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// The thread's own time, which other programs on a busy machine do not lengthen.
Samples::Duration processorTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

struct Batch
{
    BinaryRequest request;
    std::vector<BinaryPuzzle> puzzles;

    std::string name() const
    {
        return std::string(puzzleKindIds[indexOf(request.kind)]) + ", " + std::string(idOf(request.grade));
    }
};

Batch measureGeneration(const BinaryRequest &request, int count)
{
    Batch batch{request, {}};
    Samples times;
    for (int seed = 0; seed < count; ++seed) {
        const Samples::Duration start = processorTime();
        batch.puzzles.push_back(generatePuzzle(request, seed).value());
        times.add(processorTime() - start);
    }
    times.print((batch.name() + ", generation").c_str(), 95);
    return batch;
}

void measureHints(const Batch &batch)
{
    Samples whole;
    Samples firstShade;
    for (const BinaryPuzzle &puzzle : batch.puzzles) {
        for (BinaryPosition position = startOf(puzzle); position.board != position.solution;) {
            const Samples::Duration start = processorTime();
            std::optional<Samples::Duration> first;
            const BinaryHints hints =
                findHints(position, {}, [&](const BinaryHints &) { first = processorTime() - start; });
            const Samples::Duration total = processorTime() - start;
            whole.add(total);
            firstShade.add(first.value_or(total));
            position.board[hints.cells.at(0).spot] = hints.cells.at(0).value;
        }
    }
    whole.print((batch.name() + ", whole grid").c_str());
    if (batch.request.grade == Grade::Hard)
        firstShade.print((batch.name() + ", first shade").c_str());
}

} // namespace

int main(int argc, char **argv)
{
    const int count = argc > 1 ? std::max(1, std::atoi(argv[1])) : 100;
    const int side = argc > 2 ? std::atoi(argv[2]) : 10;
    std::vector<Batch> batches;
    Samples::printHeader(95);
    for (const PuzzleKind kind : {PuzzleKind::Binairo, PuzzleKind::Aquarium}) {
        for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard}) {
            if (sidesOf(kind).contains(side))
                batches.push_back(measureGeneration({kind, side, grade}, count));
        }
    }
    std::puts("");
    Samples::printHeader();
    for (const Batch &batch : batches)
        measureHints(batch);
}
