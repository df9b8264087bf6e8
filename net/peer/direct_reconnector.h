#pragma once

#include "net/link/attempts.h"
#include "net/link/network.h"
#include "net/peer/reconnector.h"

namespace sudoduel {

/// The way back of a guest who knows the host's address.
class DirectReconnector final : public Reconnector
{
public:
    DirectReconnector(Network &network, Address host, QString password);

    LinkPtr dial() const;

    void setLinkHandler(LinkHandler onLink) override { m_onLink = std::move(onLink); }
    void attempt() override { m_attempts.add(dial()); }
    void rest() override { m_attempts.clear(); }
    Directions directions() const override { return {.password = m_password, .host = m_host}; }

private:
    Network &m_network;
    Address m_host;
    QString m_password;
    LinkHandler m_onLink;
    Attempts m_attempts;
};

} // namespace sudoduel
