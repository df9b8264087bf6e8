#pragma once

#include "net/wire/room.h"

#include <QWidget>

namespace sudoduel {

class Button;
class Stepper;
class Text;

/// Those of a room's settings that matter in its mode. Disabled, it only shows them.
class RoomTerms : public QWidget
{
    Q_OBJECT

public:
    /// Nobody can watch a game at this computer.
    enum class Venue : std::uint8_t { Room, ThisComputer };

    enum class Columns : std::uint8_t { One, Two };

    RoomTerms(Venue venue, Columns columns);

    /// Says why a file cannot be used, and is hidden otherwise. The owner must give it a place.
    QWidget *errorText() const;
    /// The modes to choose from; with fewer than two there is no choice to show.
    void setModes(const std::vector<Mode> &modes);
    /// While someone's release knows no other rules, those that only Standard has are hidden, and kept.
    void setClassicOnly(bool classicOnly);
    const RoomSettings &settings() const { return m_settings; }
    void setSettings(const RoomSettings &settings);
    /// Makes the file's first puzzle the room's, or shows why it cannot be.
    void loadPuzzle(const QString &path);

signals:
    void changed(const sudoduel::RoomSettings &settings);

private:
    Stepper *addChoice(const QString &label, const std::function<void(int)> &apply);
    bool isStandard() const
    {
        return ruleOf(m_settings.mode).hasPlaces || (m_settings.wantsStandard() && !m_isClassicOnly);
    }
    /// Nothing stands for a limit that follows the pace.
    std::vector<std::optional<Millis>> timeChoices() const;
    void chooseTime(std::optional<Millis> limit);
    void showTimes();
    void showWhatApplies();
    void chooseMode(Mode mode);
    void choosePuzzle(int index);
    void showPuzzles();
    void publish();

    Venue m_venue;
    RoomSettings m_settings;
    std::vector<Mode> m_modes;
    bool m_isClassicOnly = false;
    Stepper *m_mode;
    Stepper *m_rules;
    Stepper *m_fairness;
    Stepper *m_series;
    Stepper *m_time;
    Stepper *m_puzzle;
    Stepper *m_abilities;
    Stepper *m_circle;
    Stepper *m_watchers;
    Button *m_file;
    Text *m_error;
};

} // namespace sudoduel
