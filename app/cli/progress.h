#pragma once

#include <QElapsedTimer>

namespace sudoduel::cli {

/// Reports on standard error how far a long run has come, every two seconds. A short run says nothing.
class Progress
{
public:
    explicit Progress(qint64 total);

    void advance();

private:
    qint64 m_total;
    qint64 m_done = 0;
    QElapsedTimer m_sinceReport;
};

} // namespace sudoduel::cli
