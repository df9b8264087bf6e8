#include "core/binary/generator.h"

#include "core/aquarium/generator.h"
#include "core/binairo/generator.h"

namespace sudoduel {
namespace {

constexpr int mostAttempts = 2000;
/// Of the progress still to be shown, each attempt takes this much.
constexpr double attemptShare = 0.8;

std::optional<BinaryPuzzle> attemptPuzzle(Generation &generation)
{
    if (generation.request.kind == PuzzleKind::Binairo)
        return attemptBinairo(generation);
    return attemptAquarium(generation);
}

} // namespace

std::optional<BinaryPuzzle> generatePuzzle(const BinaryRequest &request, std::uint64_t seed,
                                           const std::stop_token &stop,
                                           const std::function<void(double)> &onProgress)
{
    double shown = 0;
    const auto show = [&](double progress) {
        if (progress > shown && onProgress)
            onProgress(progress);
        shown = std::max(shown, progress);
    };
    Generation generation{request, Random(seed), stop, {}};
    for (int attempt = 0; attempt < mostAttempts && !stop.stop_requested(); ++attempt) {
        generation.report = [&show, start = shown](double done) {
            show(start + (1 - start) * attemptShare * done);
        };
        if (const std::optional<BinaryPuzzle> puzzle = attemptPuzzle(generation);
            puzzle && !stop.stop_requested()) {
            show(1);
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace sudoduel
