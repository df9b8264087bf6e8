#pragma once

#include "core/puzzle/random.h"

#include <QByteArrayList>

namespace sudoduel::test {

/// The bytes with one to three places cut, repeated or overwritten.
inline QByteArray mutated(QByteArray bytes, Random &random)
{
    for (int changes = random.between(1, 3); changes > 0 && !bytes.isEmpty(); --changes) {
        const int size = static_cast<int>(bytes.size());
        const int at = random.below(size);
        const QByteArray piece = bytes.mid(random.below(size), random.between(1, 30));
        const QByteArrayList replacements{{},
                                          piece,
                                          piece.left(1),
                                          QByteArray(1, static_cast<char>(random.next())),
                                          QByteArray::number(random.between(-2, 99))};
        bytes.replace(at, random.chance(80) ? 1 : random.below(size - at), random.pick(replacements));
    }
    return bytes;
}

} // namespace sudoduel::test
