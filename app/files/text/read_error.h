#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace sudoduel {

/// Why some input could not be read.
struct ReadError
{
    /// From 1; 0 if no one line is to blame.
    int line = 0;
    /// A sentence for the user.
    QString cause;

    /// "file:line: cause", as compilers write it.
    QString inFile(const QString &name) const
    {
        return line > 0 ? QString("%1:%2: %3").arg(name, QString::number(line), cause) : name + ": " + cause;
    }
};

template <typename Value>
using ReadResult = tl::expected<Value, ReadError>;

inline tl::unexpected<ReadError> readError(int line, const QString &cause)
{
    return tl::unexpected(ReadError{line, cause});
}

} // namespace sudoduel
