#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <stop_token>

namespace sudoduel {

/// How much work a search may still do. It counts steps and not time, so a puzzle gets the same answer on
/// every computer. A step is about one look at one cell: some hundred million of them take a second.
class Budget
{
public:
    using Steps = std::int64_t;
    static constexpr Steps unlimited = std::numeric_limits<Steps>::max();

    /// `onProgress` is given the share that has been spent, from 0 to 1, each time that it grows by a
    /// hundredth.
    explicit Budget(Steps steps = unlimited, std::stop_token stop = {},
                    std::function<void(double)> onProgress = {});

    /// At most `steps` of this budget, which pays for them as well and must outlive the part.
    Budget part(Steps steps);

    /// False if the search must end.
    bool spend(Steps steps);
    /// Whether the steps have run out, or a stop was requested.
    bool isSpent() const { return left() == 0 || m_stop.stop_requested(); }
    Steps spent() const { return m_spent; }
    Steps left() const;

private:
    Steps m_total;
    Steps m_spent = 0;
    std::stop_token m_stop;
    std::function<void(double)> m_onProgress;
    Steps m_reported = 0;
    Budget *m_whole = nullptr;
};

} // namespace sudoduel
