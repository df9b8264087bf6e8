#pragma once

#include <QByteArray>

#include <optional>

namespace sudoduel {

/// The payload behind its length, which is written seven bits to a byte, lowest first.
QByteArray framed(const QByteArray &payload);

/// Cuts a byte stream back into payloads, however it was split or joined on the way.
class Framer
{
public:
    explicit Framer(int largestFrame);

    void feed(const QByteArray &bytes);
    /// Nothing while the next frame is incomplete, or ever again once isOverLimit().
    std::optional<QByteArray> next();
    /// Known from a frame's length alone, before its payload is stored.
    bool isOverLimit() const { return m_overLimit; }

private:
    QByteArray m_buffer;
    int m_largestFrame;
    bool m_overLimit = false;
};

} // namespace sudoduel
