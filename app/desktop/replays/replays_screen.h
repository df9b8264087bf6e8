#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class Text;

/// The matches that have been saved, and a way to one from elsewhere.
class ReplaysScreen : public Screen
{
    Q_OBJECT

public:
    /// The cursor starts on the file at `current`, if it is in the folder.
    ReplaysScreen(const QString &folder, const QString &current);

    void setError(const QString &error);

signals:
    void chosen(const QString &path);
    void openRequested();

private:
    Text *m_error;
};

} // namespace sudoduel
