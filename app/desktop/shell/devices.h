#pragma once

#include "app/desktop/kit/input/keep_awake.h"
#include "app/desktop/kit/input/key_filter.h"
#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

struct Context;

/// Keeps the speaker, the controllers and the key map in step with the settings and the desktop.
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
    KeyFilter m_keyFilter;
    KeepAwake m_keepAwake;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
