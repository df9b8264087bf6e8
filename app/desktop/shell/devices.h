#pragma once

#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

struct Context;

/// Keeps the speaker, the controllers and the key map in step with the settings.
class Devices : public QObject
{
    Q_OBJECT

public:
    explicit Devices(Context &context);

    /// Sound, controllers and the keyboard's layout would hold up the first frame, so they follow it.
    void openSoon();

signals:
    void noticed(const QString &message);

private:
    Context &m_context;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
