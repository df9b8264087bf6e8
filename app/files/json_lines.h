#pragma once

#include "app/files/text/read_error.h"

#include <QJsonObject>
#include <QJsonParseError>

#include <functional>
#include <optional>

namespace sudoduel {

/// For the user, of a line that is not JSON.
QString describeDamagedLine(const QJsonParseError &error);

/// Sets `problem` to refuse the line.
using JsonLineReader = std::function<void(const QJsonObject &line, std::optional<QString> &problem)>;

/// Reads a header and then records, in any layout that JsonRecords takes. A last record that a crash cut
/// short is ignored; any other damage is an error.
ReadResult<void> readJsonLines(const QString &text, const JsonLineReader &readHeader,
                               const JsonLineReader &readRecord);

} // namespace sudoduel
