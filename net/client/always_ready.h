#pragma once

#include <QObject>

#include <optional>

namespace sudoduel {

class MatchClient;

/// Marks a client ready whenever its room withdraws the marks, for as long as this lives.
class AlwaysReady : public QObject
{
public:
    explicit AlwaysReady(MatchClient &client);

private:
    void mark();

    MatchClient &m_client;
    std::optional<int> m_markedRevision;
};

} // namespace sudoduel
