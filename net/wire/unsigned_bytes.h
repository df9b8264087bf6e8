#pragma once

#include "net/wire/identity.h"

#include <QCborArray>

namespace sudoduel {

/// What a record's signature covers: all its bytes as they were sent, with zeros for the signature itself.
inline QByteArray unsignedBytes(const QCborValue &record, qsizetype signatureField)
{
    QCborArray fields = record.toArray();
    fields[signatureField] = Signature().toByteArray();
    return fields.toCborValue().toCbor();
}

} // namespace sudoduel
