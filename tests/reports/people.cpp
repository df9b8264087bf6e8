// Fits the model of people to real solving times, and says how well it predicts those that it has not seen.
// Usage: reports_people FOLDER-OF-OUTSIDE-DATA

#include "core/people/effort.h"
#include "tests/support/human_times.h"

#include <functional>
#include <iostream>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr std::size_t folds = 10;

using Rows = std::function<bool(std::size_t)>;

/// One choice of eases. A time is linear in the two other figures, so one set of walks serves for all.
struct Trial
{
    Habits habits;
    std::vector<Effort> efforts;
};

struct Fit
{
    const Trial *trial = nullptr;
    /// Factors for the trial's two times.
    double entering = 0;
    double looking = 0;
    double error = INFINITY;

    double secondsOf(std::size_t row) const
    {
        const Effort effort = trial->efforts[row];
        return std::chrono::duration<double>(entering * effort.entering + looking * effort.looking).count();
    }
};

std::vector<Habits> habitsToTry()
{
    std::vector<Habits> all;
    for (const Ease pointed : {200, 400, 800}) {
        for (const Ease inLine : {250, 500, 1000}) {
            for (const Ease naked : {100, 200, 400}) {
                for (const Ease otherwise : {80, 160, 320})
                    all.push_back({pointed, inLine, naked, otherwise, 1s, 1s});
            }
        }
    }
    return all;
}

/// Makes the median of predicted over real times 1. The error is the sum of their distances in logarithms,
/// which a few absurd times cannot sway.
Fit scaled(Fit fit, const std::vector<HumanTime> &times, const Rows &isFitted)
{
    std::vector<double> ratios;
    for (std::size_t row = 0; row < times.size(); ++row) {
        if (isFitted(row))
            ratios.push_back(fit.secondsOf(row) / times[row].seconds);
    }
    const double median = medianOf(ratios);
    double error = 0;
    for (const double ratio : ratios)
        error += std::abs(std::log(ratio / median));
    return {fit.trial, fit.entering / median, fit.looking / median, error};
}

Fit bestFit(const std::vector<Trial> &trials, const std::vector<HumanTime> &times, const Rows &isFitted)
{
    Fit best;
    for (const Trial &trial : trials) {
        for (int percent = 5; percent <= 60; ++percent)
            best = std::ranges::min(best, scaled({&trial, 1, percent / 100.0}, times, isFitted), {},
                                    &Fit::error);
    }
    return best;
}

void print(const char *title, const Comparison &comparison)
{
    std::cout << title << ", " << comparison.real.size() << " puzzles: rank correlation "
              << comparison.rankCorrelation() << ", median of predicted over real "
              << comparison.medianRatio() << '\n';
}

void reportOnHalves(const std::vector<Trial> &trials, const std::vector<HumanTime> &times)
{
    const Fit fit = bestFit(trials, times, [](std::size_t row) { return row % 2 == 0; });
    const Habits &habits = fit.trial->habits;
    std::cout << "pointed " << habits.pointed << ", in a line " << habits.inLine << ", naked " << habits.naked
              << ", otherwise " << habits.otherwise << ", entering " << fit.entering << " s, looking "
              << fit.looking << " s\n";
    std::array<Comparison, 2> halves;
    for (std::size_t row = 0; row < times.size(); ++row)
        halves[row % 2].add(fit.secondsOf(row), times[row].seconds);
    print("Fitted half", halves[0]);
    print("Other half", halves[1]);
}

void reportOnFolds(const std::vector<Trial> &trials, const std::vector<HumanTime> &times)
{
    Comparison unseen;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        const Fit fit = bestFit(trials, times, [fold](std::size_t row) { return row % folds != fold; });
        for (std::size_t row = fold; row < times.size(); row += folds)
            unseen.add(fit.secondsOf(row), times[row].seconds);
    }
    print("Each tenth, fitted to the rest", unseen);
}

} // namespace

int main(int argc, char **argv)
{
    const std::vector<HumanTime> times = argc == 2 ? readHumanTimes(argv[1]) : std::vector<HumanTime>();
    if (times.size() < folds) {
        std::cerr << "Usage: reports_people FOLDER, where the folder holds human-times.csv\n";
        return 2;
    }
    std::vector<Trial> trials;
    for (const Habits &habits : habitsToTry()) {
        trials.push_back({habits, {}});
        for (const HumanTime &time : times)
            trials.back().efforts.push_back(effortOf(time.puzzle, {}, habits));
    }
    std::cout.precision(3);
    reportOnHalves(trials, times);
    reportOnFolds(trials, times);
    return 0;
}
