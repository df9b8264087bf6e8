sudoduel_add_library(sudoduel_net MOC
    SOURCES
        link/address.cpp link/address.h
        link/credentials.cpp link/credentials.h
        link/interfaces.cpp link/interfaces.h
        link/link.cpp link/link.h
        link/listener.cpp link/listener.h
        link/local_link.cpp link/local_link.h
        link/rate_limit.h
        link/tcp_link.cpp link/tcp_link.h
        link/tls.cpp link/tls.h
        peer/bot_driver.cpp peer/bot_driver.h
        peer/draw.cpp peer/draw.h
        peer/match_client.cpp peer/match_client.h
        peer/match_host.cpp peer/match_host.h
        peer/member_link.cpp peer/member_link.h
        peer/peer.cpp peer/peer.h
        peer/predicted_match.cpp peer/predicted_match.h
        peer/referee.cpp peer/referee.h
        peer/silence_watch.cpp peer/silence_watch.h
        time/clock.cpp time/clock.h
        wire/bytes.h
        wire/codec.cpp wire/codec.h
        wire/crypto.cpp wire/crypto.h
        wire/fault.cpp wire/fault.h
        wire/framer.cpp wire/framer.h
        wire/limits.h
        wire/match_layouts.h
        wire/match_messages.cpp wire/match_messages.h
        wire/preamble.cpp wire/preamble.h
        wire/room.cpp wire/room.h
        wire/sodium.h
        wire/text.cpp wire/text.h
    LINKS sudoduel_core Qt6::Network tl::expected PkgConfig::Sodium)
