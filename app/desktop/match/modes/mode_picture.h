#pragma once

#include "core/match/mode.h"

#include <QSizeF>

class QWidget;

namespace sudoduel {

/// A chalk sketch of what the mode is about; a duel's shows two at one keyboard. `size` is in em.
QWidget *modePicture(Mode mode, QSizeF size);

} // namespace sudoduel
