#pragma once

#include "net/wire/room.h"

#include <QWidget>

namespace sudoduel {

class Button;
class Stepper;
class Text;

/// A room's settings. Disabled, it only shows them.
class RoomTerms : public QWidget
{
    Q_OBJECT

public:
    RoomTerms();

    void setSettings(const RoomSettings &settings);
    /// Makes the file's first puzzle the room's, or shows why it cannot be.
    void loadPuzzle(const QString &path);

signals:
    void changed(const sudoduel::RoomSettings &settings);

private:
    std::vector<Millis> timeChoices() const;
    void publish();

    RoomSettings m_settings;
    Stepper *m_time;
    Stepper *m_puzzle;
    Stepper *m_abilities;
    Stepper *m_watchers;
    Button *m_file;
    Text *m_error;
};

} // namespace sudoduel
