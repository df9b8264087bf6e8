#pragma once

#include <QObject>

#include <memory>

namespace sudoduel {

/// For objects that are dropped while handling one of their own signals. They fall silent at once.
struct LaterDeleter
{
    void operator()(QObject *object) const
    {
        object->blockSignals(true);
        object->deleteLater();
    }
};

template <typename Object>
using LaterPtr = std::unique_ptr<Object, LaterDeleter>;

} // namespace sudoduel
