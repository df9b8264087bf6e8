#pragma once

#include <QStringList>

#include <functional>

// A ledger is a file that is only ever added to. Each line is a JSON object that stands alone and has its
// own version, so one that is damaged or too new costs only itself, and stays in the file.

namespace sudoduel {

class JsonFields;

/// Reads a line's fields, and keeps what they say only if they are valid.
using LedgerLineReader = std::function<void(JsonFields &fields)>;

/// Gives a warning for the user that names the first line left out and why, or nothing if none was.
/// `name` is what the warning calls the file. The lines left out are added to `leftOutLines`.
QString parseLedger(const QString &name, const QString &text, int newestVersion, const LedgerLineReader &read,
                    QStringList *leftOutLines = nullptr);

/// The same for a file, which is empty until it exists.
QString readLedger(const QString &path, int newestVersion, const LedgerLineReader &read);

} // namespace sudoduel
