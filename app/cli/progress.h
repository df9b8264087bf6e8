#pragma once

#include <QElapsedTimer>

#include <functional>

namespace sudoduel::cli {

/// Reports on standard error how far a long run has come, every two seconds. A short run says nothing.
class Progress
{
public:
    explicit Progress(qint64 total);

    void advance();
    /// For a search within the present puzzle to call with how far it has come, from 0 to 1.
    std::function<void(double)> withinPuzzle();

private:
    bool isDue();

    qint64 m_total;
    qint64 m_done = 0;
    QElapsedTimer m_sinceReport;
};

} // namespace sudoduel::cli
