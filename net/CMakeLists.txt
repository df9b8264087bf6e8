sudoduel_add_library(sudoduel_net MOC
    SOURCES
        discovery/advert.cpp discovery/advert.h
        discovery/beacon.cpp discovery/beacon.h
        discovery/browser.cpp discovery/browser.h
        later_ptr.h
        link/address.cpp link/address.h
        link/attempts.cpp link/attempts.h
        link/credentials.cpp link/credentials.h
        link/interfaces.cpp link/interfaces.h
        link/link.cpp link/link.h
        link/listener.cpp link/listener.h
        link/local_link.cpp link/local_link.h
        link/network.h
        link/rate_limit.h
        link/socket.cpp link/socket.h
        link/system_network.cpp
        link/system_socket.cpp link/system_socket.h
        link/tcp_link.cpp link/tcp_link.h
        link/tls.cpp link/tls.h
        lobby/lobby_client.cpp lobby/lobby_client.h
        lobby/lobby_memory.h
        lobby/matchmaker.cpp lobby/matchmaker.h
        lobby/notary.cpp lobby/notary.h
        lobby/rejoin.cpp lobby/rejoin.h
        lobby/rendezvous.cpp lobby/rendezvous.h
        lobby/reunion.cpp lobby/reunion.h
        peer/always_ready.cpp peer/always_ready.h
        peer/backlog.h
        peer/bot_driver.cpp peer/bot_driver.h
        peer/cursors.cpp peer/cursors.h
        peer/draw.cpp peer/draw.h
        peer/draw_round.cpp peer/draw_round.h
        peer/gallery.cpp peer/gallery.h
        peer/host_link.cpp peer/host_link.h
        peer/journal.cpp peer/journal.h
        peer/match_client.cpp peer/match_client.h
        peer/match_host.cpp peer/match_host.h
        peer/member_link.cpp peer/member_link.h
        peer/peer.cpp peer/peer.h
        peer/predicted_match.cpp peer/predicted_match.h
        peer/redialler.cpp peer/redialler.h
        peer/referee.cpp peer/referee.h
        peer/scribe.cpp peer/scribe.h
        peer/search.cpp peer/search.h
        peer/seating.cpp peer/seating.h
        peer/silence_watch.cpp peer/silence_watch.h
        peer/spectator.cpp peer/spectator.h
        peer/stand_in.cpp peer/stand_in.h
        peer/way_back.h
        time/clock.cpp time/clock.h
        wire/attestation.cpp wire/attestation.h
        wire/bytes.h
        wire/charter.cpp wire/charter.h
        wire/codec.cpp wire/codec.h
        wire/crypto.cpp wire/crypto.h
        wire/fault.cpp wire/fault.h
        wire/framer.cpp wire/framer.h
        wire/identity.cpp wire/identity.h
        wire/journal_entry.cpp wire/journal_entry.h
        wire/limits.h
        wire/lobby_messages.cpp wire/lobby_messages.h
        wire/match_layouts.h
        wire/match_messages.cpp wire/match_messages.h
        wire/preamble.cpp wire/preamble.h
        wire/room.cpp wire/room.h
        wire/sodium.h
        wire/text.cpp wire/text.h
    LINKS sudoduel_core Qt6::Network tl::expected PkgConfig::Sodium)

# Apart, so that only programs that run a lobby need Qt Sql.
sudoduel_add_library(sudoduel_lobby_server MOC
    SOURCES
        lobby/server/database.cpp lobby/server/database.h
        lobby/server/introducer.cpp lobby/server/introducer.h
        lobby/server/judge.cpp lobby/server/judge.h
        lobby/server/lobby_server.cpp lobby/server/lobby_server.h
        lobby/server/log.h
        lobby/server/player.h
        lobby/server/quick_play.cpp lobby/server/quick_play.h
        lobby/server/relay.cpp lobby/server/relay.h
        lobby/server/room_directory.cpp lobby/server/room_directory.h
        lobby/server/scorekeeper.cpp lobby/server/scorekeeper.h
        lobby/server/store.cpp lobby/server/store.h
    LINKS sudoduel_net Qt6::Sql)
