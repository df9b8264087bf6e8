#pragma once

#include "app/desktop/party/views/party_view.h"

#include <QCoreApplication>

class QWidget;

namespace sudoduel {

class TournamentClient;

/// The questions that come before an organiser's commands. Each opens a card over `screen`, and gives the
/// command only if the organiser goes through with it and the tournament's client is still there.
class OrganiserCards
{
    Q_DECLARE_TR_FUNCTIONS(OrganiserCards)

public:
    static void askWhomToRemove(QWidget &screen, const PartyView &view, TournamentClient &tournament);
    static void askWhatToCorrect(QWidget &screen, const PartyView &view, TournamentClient &tournament);
    static void askWhetherToEnd(QWidget &screen, TournamentClient &tournament);

private:
    static void askForResult(QWidget &screen, const PartyView &view, const ListedFixture &listed,
                             TournamentClient &tournament);
};

} // namespace sudoduel
