#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <stop_token>

namespace sudoduel {

/// Runs one piece of work at a time off the interface's thread. Starting another, cancelling or
/// being destroyed stops the one before, and nothing that it still posts is delivered.
class BackgroundTask : public QObject
{
    Q_OBJECT

public:
    /// Runs a function on the task's own thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token &, const Post &)>;

    ~BackgroundTask() override;

    /// `work` must own everything that it reads.
    void start(Work work);
    void cancel();

private:
    struct Mailbox;

    std::stop_source m_stop;
    std::shared_ptr<Mailbox> m_mailbox;
};

} // namespace sudoduel
