#pragma once

#include "core/puzzle/grid.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <vector>

namespace sudoduel::test {

struct HumanTime
{
    Grid puzzle;
    double seconds = 0;
};

/// Reads lines of "puzzle,finishers,mean seconds". Others, such as the header, are passed over.
inline std::vector<HumanTime> readHumanTimes(const std::string &folder)
{
    std::vector<HumanTime> times;
    std::ifstream file(folder + "/human-times.csv");
    for (std::string line; std::getline(file, line);) {
        if (const std::optional<Grid> puzzle = Grid::fromLine(line.substr(0, line.find(','))))
            times.push_back({*puzzle, std::stod(line.substr(line.rfind(',') + 1))});
    }
    return times;
}

inline double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Predicted and real times of the same puzzles.
struct Comparison
{
    std::vector<double> predicted;
    std::vector<double> real;

    void add(double prediction, double truth)
    {
        predicted.push_back(prediction);
        real.push_back(truth);
    }

    double medianRatio() const
    {
        std::vector<double> ratios(real.size());
        std::ranges::transform(predicted, real, ratios.begin(), std::divides());
        return medianOf(ratios);
    }

    /// Spearman's, with ties sharing their ranks.
    double rankCorrelation() const
    {
        const auto aboveMiddle = [](const std::vector<double> &all, double one) {
            return static_cast<double>(
                std::ranges::count_if(all, [one](double other) { return other < one; })
                - std::ranges::count_if(all, [one](double other) { return other > one; }));
        };
        double both = 0;
        double ofPredicted = 0;
        double ofReal = 0;
        for (std::size_t index = 0; index < real.size(); ++index) {
            const double x = aboveMiddle(predicted, predicted[index]);
            const double y = aboveMiddle(real, real[index]);
            both += x * y;
            ofPredicted += x * x;
            ofReal += y * y;
        }
        return both / std::sqrt(ofPredicted * ofReal);
    }
};

} // namespace sudoduel::test
