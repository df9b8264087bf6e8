#include "net/wire/framer.h"

namespace sudoduel {
namespace {

constexpr int moreFollows = 0x80;
constexpr int longestPrefix = 4;

} // namespace

QByteArray framed(const QByteArray &payload)
{
    QByteArray frame;
    qsizetype length = payload.size();
    for (; length >= moreFollows; length >>= 7)
        frame.append(static_cast<char>(length | moreFollows));
    frame.append(static_cast<char>(length));
    return frame + payload;
}

Framer::Framer(int largestFrame)
    : m_largestFrame(largestFrame)
{}

void Framer::feed(const QByteArray &bytes)
{
    if (!m_overLimit)
        m_buffer.append(bytes);
}

std::optional<QByteArray> Framer::next()
{
    int length = 0;
    for (int used = 1; used <= m_buffer.size() && !m_overLimit; ++used) {
        const int byte = static_cast<unsigned char>(m_buffer.at(used - 1));
        const bool more = byte >= moreFollows;
        length |= (byte % moreFollows) << (7 * (used - 1));
        m_overLimit = length > m_largestFrame || (more && used == longestPrefix);
        if (more || m_overLimit)
            continue;
        if (m_buffer.size() < used + length)
            break;
        QByteArray payload = m_buffer.mid(used, length);
        m_buffer.remove(0, used + length);
        if (m_buffer.isEmpty())
            m_buffer.clear();
        return payload;
    }
    return std::nullopt;
}

} // namespace sudoduel
