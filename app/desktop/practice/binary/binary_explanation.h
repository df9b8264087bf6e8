#pragma once

#include "app/desktop/practice/hints/message.h"
#include "core/binary/hints.h"

#include <QCoreApplication>

namespace sudoduel {

/// A Binairo's or an Aquarium's hints in plain sentences.
class BinaryExplanation
{
    Q_DECLARE_TR_FUNCTIONS(BinaryExplanation)

public:
    /// The puzzle must outlive it.
    explicit BinaryExplanation(const BinaryPuzzle &puzzle);

    /// Names the places involved, and gives nothing away.
    Message whatToLookAt(const BinaryHint &hint) const;
    Message why(const BinaryHint &hint) const;
    Message filled(const BinaryHint &hint) const;

    QString text(Bit value) const;
    static QString text(Line line);

private:
    static QString nameOf(const BinaryHint &hint);
    static QString placeOf(const BinaryRule &rule);
    QString sentenceOf(const BinaryRule &rule) const;
    QStringList ofArgument(std::span<const BinaryReason> argument) const;

    const BinaryPuzzle &m_puzzle;
};

} // namespace sudoduel
