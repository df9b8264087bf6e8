#pragma once

#include "app/common/journal_file.h"
#include "app/common/network_options.h"
#include "app/desktop/kit/audio/speaker.h"
#include "app/desktop/kit/input/gamepads.h"
#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/preferences/settings.h"
#include "app/files/player_progress.h"

namespace sudoduel {

/// What every part of one running game shares. It outlives the window.
struct Context
{
    Context(Clock &time, const NetworkOptions &options, const QString &givenName = {})
        : clock(time)
        , network(options)
        , folder(options.dataFolder)
        , journal(folder)
        , settings(folder)
        , progress(folder)
        , keys(settings.bindings())
        , pads(time)
        , name(givenName.isEmpty() ? settings.name() : givenName)
    {}

    Profile profile() const { return {.name = name, .loadout = settings.loadout(), .pace = progress.pace()}; }

    Clock &clock;
    NetworkOptions network;
    DataFolder folder;
    JournalFile journal;
    Settings settings;
    PlayerProgress progress;
    KeyMap keys;
    Gamepads pads;
    Speaker speaker;
    /// The stored name, unless the command line gave one for this run.
    QString name;
};

} // namespace sudoduel
