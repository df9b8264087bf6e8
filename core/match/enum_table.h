#pragma once

#include "core/vocabulary.h"

namespace sudoduel {

/// Whether each row is at the position of the enumerator that it is about, so that indexOf() finds it.
template <typename Rows, typename Key>
constexpr bool isInEnumOrder(const Rows &rows, Key key)
{
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (indexOf(rows[index].*key) != index)
            return false;
    }
    return true;
}

} // namespace sudoduel
