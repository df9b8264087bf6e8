#pragma once

#include <QByteArrayList>

#include <functional>
#include <source_location>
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

inline void require(bool promise, std::source_location where = std::source_location::current())
{
    if (!promise)
        qFatal("A reader broke the promise at %s:%u", where.file_name(), where.line());
}

} // namespace sudoduel::test
