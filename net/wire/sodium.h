#pragma once

#include <QByteArray>

#include <sodium.h>

namespace sudoduel {

/// Call before any other function of libsodium.
inline void prepareSodium()
{
    static const int status = sodium_init();
    if (status < 0)
        qFatal("libsodium could not start");
}

inline const unsigned char *unsignedData(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

} // namespace sudoduel
