#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

namespace sudoduel::test {

/// Timings of one thing, printed as a row of a Markdown table.
class Samples
{
public:
    using Duration = std::chrono::duration<double, std::milli>;

    static void printHeader(int percentile = 99)
    {
        std::printf("| What | Runs | Median | %dth percentile | Slowest |\n|---|---|---|---|---|\n",
                    percentile);
    }

    void add(Duration time) { m_times.push_back(time.count()); }

    static Duration timeOf(const auto &work)
    {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::steady_clock::now() - start;
    }

    void measure(const auto &work) { add(timeOf(work)); }

    void print(const char *what, int percentile = 99)
    {
        std::ranges::sort(m_times);
        const std::size_t count = m_times.size();
        std::printf("| %s | %zu | %.2f ms | %.2f ms | %.2f ms |\n", what, count, m_times[count / 2],
                    m_times[count * percentile / 100], m_times.back());
        std::fflush(stdout);
    }

private:
    std::vector<double> m_times;
};

} // namespace sudoduel::test
