#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace sudoduel {

/// Shows the system's dialog without blocking, so that a room goes on behind it. `onChosen` is not
/// called if the user cancels or `parent` goes away.
void chooseFileToOpen(QWidget &parent, const QString &title,
                      const std::function<void(const QString &)> &onChosen);

void chooseFileToSave(QWidget &parent, const QString &title, const QString &suggestedName,
                      const std::function<void(const QString &)> &onChosen);

} // namespace sudoduel
