#pragma once

#include <QByteArrayList>

#include <functional>
#include <vector>

namespace sudoduel::test {

/// Feeds any bytes to one reader. It aborts if the reader accepts something that breaks its promise.
struct FuzzTarget
{
    const char *name;
    /// Valid inputs to start from.
    QByteArrayList seeds;
    /// Whether the reader accepted the input.
    std::function<bool(const QByteArray &)> run;
};

const std::vector<FuzzTarget> &fuzzTargets();

inline void require(bool promise)
{
    if (!promise)
        qFatal("A reader of binary puzzles broke its promise");
}

} // namespace sudoduel::test
