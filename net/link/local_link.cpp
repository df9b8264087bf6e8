#include "net/link/local_link.h"

#include <QPointer>

#include <deque>
#include <variant>

namespace sudoduel {
namespace {

class LocalLink final : public Link
{
public:
    LocalLink(Clock &clock, Millis delay)
        : m_clock(clock)
        , m_delay(delay)
        , m_timer(clock.makeTimer([this] { deliver(); }))
    {}

    void joinTo(LocalLink *other) { m_other = other; }

    void send(const QByteArray &payload) override { post(payload); }

    void close(Fault reason) override
    {
        post(reason);
        shut();
    }

    Route route() const override { return Route::Local; }

private:
    using Content = std::variant<QByteArray, Fault>;

    struct Parcel
    {
        Millis due;
        Content content;
    };

    void post(const Content &content)
    {
        if (!m_open || !m_other || !m_other->m_open)
            return;
        m_other->m_inbox.push_back({m_clock.now() + m_delay, content});
        m_other->m_timer->startAt(m_other->m_inbox.front().due);
    }

    void deliver()
    {
        while (!m_inbox.empty() && m_inbox.front().due <= m_clock.now()) {
            const Content content = std::move(m_inbox.front().content);
            m_inbox.pop_front();
            if (const auto *payload = std::get_if<QByteArray>(&content)) {
                emit received(*payload);
            } else {
                shut();
                emit closed({std::get<Fault>(content), true});
            }
        }
        if (!m_inbox.empty())
            m_timer->startAt(m_inbox.front().due);
    }

    void shut()
    {
        m_open = false;
        m_inbox.clear();
        m_timer->stop();
    }

    Clock &m_clock;
    Millis m_delay;
    std::unique_ptr<Timer> m_timer;
    QPointer<LocalLink> m_other;
    std::deque<Parcel> m_inbox;
    bool m_open = true;
};

} // namespace

std::pair<LinkPtr, LinkPtr> makeLocalLinks(Clock &clock, Millis delay)
{
    auto *one = new LocalLink(clock, delay);
    auto *other = new LocalLink(clock, delay);
    one->joinTo(other);
    other->joinTo(one);
    return {LinkPtr(one), LinkPtr(other)};
}

} // namespace sudoduel
