#pragma once

#include "app/desktop/practice/binary/binary_face.h"

#include <QCoreApplication>

namespace sudoduel {

/// What a binary puzzle's cells and totals show, in words for a screen reader.
class BinarySpeech
{
    Q_DECLARE_TR_FUNCTIONS(BinarySpeech)

public:
    static QString of(const BinaryFace &face, Spot spot);
    /// The puzzle must be an Aquarium.
    static QString ofTotal(const BinaryFace &face, Line line);

private:
    static QString ofHint(const BinaryFace &face, Spot spot);
};

} // namespace sudoduel
