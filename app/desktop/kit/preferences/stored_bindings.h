#pragma once

#include "app/desktop/kit/input/bindings.h"

#include <QVariantMap>

namespace sudoduel {

class SettingsFile;

/// The defaults, changed by what is valid in the file. Of two controls that claim one key, the later
/// is rejected, and gets what is free of its defaults.
Bindings readBindings(SettingsFile &file);
/// Only the keys whose values differ, so that a newer version's others survive.
QVariantMap changesBetween(const Bindings &before, const Bindings &after);

} // namespace sudoduel
