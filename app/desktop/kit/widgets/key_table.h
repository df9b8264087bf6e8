#pragma once

#include "app/desktop/kit/input/key_map.h"

#include <QWidget>

#include <functional>

namespace sudoduel {

/// Rows of words about keys, which follow the bindings and the keyboard's layout.
class KeyTable : public QWidget
{
public:
    using Rows = QList<QStringList>;

    /// `rows` must always give the same shape. A row with an empty first cell is a heading.
    KeyTable(const KeyMap &keys, const QList<int> &columnShares, const std::function<Rows()> &rows);
};

} // namespace sudoduel
