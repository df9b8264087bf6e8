#pragma once

#include "app/desktop/kit/audio/volumes.h"
#include "app/desktop/kit/input/bindings.h"
#include "app/desktop/kit/look/language.h"
#include "app/desktop/kit/look/look.h"
#include "app/desktop/kit/preferences/checking.h"
#include "app/desktop/kit/preferences/party_place.h"
#include "app/desktop/kit/preferences/settings_file.h"
#include "core/match/ability.h"
#include "core/practice/new_puzzle.h"

namespace sudoduel {

/// What the player has chosen. Each change is saved at once; a stored value that makes no sense reads
/// as its default, and is named by problems().
class Settings : public QObject
{
    Q_OBJECT

public:
    /// In a borrowed folder, changes last only as long as this object.
    explicit Settings(const DataFolder &folder);

    QStringList problems() const { return m_file.problems(); }

    /// Empty until one is chosen.
    QString name() const;
    void setName(const QString &name);
    Loadout loadout() const { return m_values.loadout; }
    void setLoadout(Loadout loadout);
    int botLevel() const { return m_values.botLevel; }
    void setBotLevel(int level);
    QString lastAddress() const { return m_values.lastAddress; }
    void setLastAddress(const QString &address);
    /// The address of the lobby that the player has joined and not left, if it has no password.
    QString lastLobby() const { return m_values.lastLobby; }
    void setLastLobby(const QString &address);
    const PartyPlace &partyPlace() const { return m_values.party; }
    void setPartyPlace(const PartyPlace &place);

    PuzzleChoice practiceChoice() const { return m_values.choice; }
    void setPracticeChoice(const PuzzleChoice &choice);
    Checking checking() const { return m_values.checking; }
    void setChecking(Checking checking);
    /// Whether a hint may rely on the puzzle's having one solution.
    bool uniquenessHints() const { return m_values.uniquenessHints; }
    void setUniquenessHints(bool on);
    bool autoClean() const { return m_values.autoClean; }
    void setAutoClean(bool on);
    bool startWithMarks() const { return m_values.startWithMarks; }
    void setStartWithMarks(bool on);
    /// Whether a digit is chosen first, and then the cells that take it.
    bool digitFirst() const { return m_values.digitFirst; }
    void setDigitFirst(bool on);
    bool lightPairs() const { return m_values.lightPairs; }
    void setLightPairs(bool on);

    const Bindings &bindings() const { return m_bindings; }
    void setBindings(const Bindings &bindings);
    Look look() const { return m_values.look; }
    void setLook(const Look &look);
    Language language() const { return m_values.language; }
    void setLanguage(Language language);
    bool fullScreen() const { return m_values.fullScreen; }
    void setFullScreen(bool on);
    Volumes volumes() const { return m_values.volumes; }
    void setVolumes(Volumes volumes);

signals:
    /// The look or the language.
    void appearanceChanged();
    void fullScreenChanged(bool on);
    void volumesChanged(sudoduel::Volumes volumes);
    void saveFailed(const QString &message);

private:
    struct Values
    {
        QString name;
        Loadout loadout = defaultLoadout;
        int botLevel = 1;
        QString lastAddress;
        QString lastLobby;
        PartyPlace party;
        PuzzleChoice choice;
        Checking checking = Checking::OnRequest;
        bool uniquenessHints = true;
        bool autoClean = true;
        bool startWithMarks = false;
        bool digitFirst = false;
        bool lightPairs = false;
        Look look;
        Language language = Language::System;
        bool fullScreen = false;
        Volumes volumes;
    };

    /// Calls `visit(key, value, format)` for each of them.
    template <typename Visitor>
    static void forEach(Values &values, Visitor visit);
    /// Saves what has changed, and says whether anything has.
    template <typename Value>
    bool change(Value Values::*field, const Value &value);
    void save(const QVariantMap &changes);

    SettingsFile m_file;
    Values m_values;
    Bindings m_bindings;
};

} // namespace sudoduel
