#include "core/sudoku/solver_paths.h"

#include "core/sudoku/guessing.h"

#if defined(SUDODUEL_HAS_VECTORS) && defined(__x86_64__) && !defined(_MSC_VER)
// Only the functions so marked get these instructions. A compiler option for the file would also give them to
// its copies of inline functions, which the linker may pick for the whole program.
#define SUDODUEL_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]
#endif

namespace sudoduel::bands {
namespace {

template <typename Lanes>
struct NarrowPath : InThrees
{
    static void search(LayersOf<Lanes> &layers, Hunt &hunt) { searchOn<NarrowPath>(layers, hunt); }
    static void start(const Grid &clues, Hunt &hunt) { searchFrom<NarrowPath, Lanes>(clues, hunt); }
    static bool singlesSuffice(const Grid &clues) { return singlesSufficeIn<Lanes>(clues); }
};

#ifdef SUDODUEL_AVX2

struct Avx2Path
{
    static bool isSupported()
    {
        __builtin_cpu_init();
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
               && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    }

    SUDODUEL_INLINE static WideLanes doubled(Board cells)
    {
        return __builtin_shufflevector(cells, cells, 0, 1, 2, 3, 0, 1, 2, 3);
    }

    template <int start>
    SUDODUEL_INLINE static Board halfOf(WideLanes cells)
    {
        return __builtin_shufflevector(cells, cells, start, start + 1, start + 2, start + 3);
    }

    template <int start>
    SUDODUEL_INLINE static Tally<Board> halfOf(const Tally<WideLanes> &tally)
    {
        return {halfOf<start>(tally.once), halfOf<start>(tally.twice), halfOf<start>(tally.placed),
                halfOf<start>(tally.clashing), halfOf<start>(tally.sum)};
    }

    /// Six digits in wide lanes, and then three.
    SUDODUEL_INLINE static Tally<Board> narrow(Layers &layers, Board undecided)
    {
        Tally<WideLanes> wide;
        narrowDigits(layers, 0, doubled(layers.open), doubled(undecided), wide);
        Tally<Board> tally = halfOf<0>(wide);
        tally.add(halfOf<4>(wide));
        narrowDigits(layers, 6, layers.open & ~tally.placed, undecided, tally);
        return tally;
    }

    SUDODUEL_AVX2 static void search(Layers &layers, Hunt &hunt) { searchOn<Avx2Path>(layers, hunt); }
    SUDODUEL_AVX2 static void start(const Grid &clues, Hunt &hunt)
    {
        searchFrom<Avx2Path, Board>(clues, hunt);
    }
    SUDODUEL_AVX2 static bool singlesSuffice(const Grid &clues) { return singlesSufficeIn<Board>(clues); }
};

#endif

template <typename Path>
constexpr SolverPath rowOf(std::string_view name)
{
    return {name, Path::start, Path::singlesSuffice};
}

constexpr SolverPath plainPath = rowOf<NarrowPath<PlainLanes>>("plain");
#ifdef SUDODUEL_HAS_VECTORS
constexpr SolverPath commonPath = rowOf<NarrowPath<VectorLanes>>("128-bit");
#else
constexpr SolverPath commonPath = plainPath;
#endif
#ifdef SUDODUEL_AVX2
constexpr SolverPath avx2Path = rowOf<Avx2Path>("AVX2");
#endif

constexpr std::array allPaths{
    plainPath,
#ifdef SUDODUEL_HAS_VECTORS
    commonPath,
#endif
#ifdef SUDODUEL_AVX2
    avx2Path,
#endif
};

} // namespace

std::span<const SolverPath> solverPaths()
{
#ifdef SUDODUEL_AVX2
    if (!Avx2Path::isSupported())
        return std::span(allPaths).first(allPaths.size() - 1);
#endif
    return allPaths;
}

// Not from the list, so that the programs are linked without the path that they never take.
const SolverPath &fastestSolverPath()
{
#ifdef SUDODUEL_AVX2
    static const bool hasAvx2 = Avx2Path::isSupported();
    if (hasAvx2)
        return avx2Path;
#endif
    return commonPath;
}

} // namespace sudoduel::bands
