#include "app/desktop/kit/tasks/background_task.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <mutex>

namespace sudoduel {

/// Lets work outlive its task, so that cancelling never waits for it.
struct BackgroundTask::Mailbox
{
    std::mutex mutex;
    QObject *receiver = nullptr;
};

BackgroundTask::~BackgroundTask()
{
    cancel();
}

void BackgroundTask::start(Work work)
{
    cancel();
    m_stop = {};
    m_mailbox = std::make_shared<Mailbox>();
    m_mailbox->receiver = this;
    const Post post = [mailbox = m_mailbox,
                       stop = m_stop.get_token()](const std::function<void()> &delivery) {
        const std::scoped_lock lock(mailbox->mutex);
        if (!mailbox->receiver)
            return;
        QMetaObject::invokeMethod(
            mailbox->receiver,
            [delivery, stop] {
                if (!stop.stop_requested())
                    delivery();
            },
            Qt::QueuedConnection);
    };
    // Not the global pool: Qt paints with that one, and would wait for a long search to leave it.
    static auto *const pool = new QThreadPool(QCoreApplication::instance());
    pool->start([work = std::move(work), post, stop = m_stop.get_token()] { work(stop, post); });
}

void BackgroundTask::cancel()
{
    m_stop.request_stop();
    if (!m_mailbox)
        return;
    const std::scoped_lock lock(m_mailbox->mutex);
    m_mailbox->receiver = nullptr;
}

} // namespace sudoduel
