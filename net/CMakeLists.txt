sudoduel_add_library(sudoduel_net MOC
    FOLDERS .
    EXCEPT "lobby/server/"
    PRECOMPILE standard.h qt_core.h
    LINKS sudoduel_core Qt6::Network tl::expected PkgConfig::Sodium)

# Apart, so that only programs that run a lobby need Qt Sql.
sudoduel_add_library(sudoduel_lobby_server MOC FOLDERS lobby/server LINKS sudoduel_net Qt6::Sql)
