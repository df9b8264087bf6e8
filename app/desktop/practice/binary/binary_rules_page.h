#pragma once

#include "core/puzzle/kind.h"

#include <QWidget>

namespace sudoduel {

class KeyMap;

/// A binary puzzle's page of How to play: a small one before and after, its rules and its keys.
class BinaryRulesPage : public QWidget
{
public:
    BinaryRulesPage(PuzzleKind kind, const KeyMap &keys);
};

} // namespace sudoduel
