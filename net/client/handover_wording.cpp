#include "net/client/handover_wording.h"

#include "net/client/match_client.h"

namespace sudoduel {

QString HandoverWording::hostLost()
{
    return tr("Lost the host. Looking for the other players…");
}

QString HandoverWording::newHost(const MatchClient &client)
{
    const PredictedMatch &match = *client.match();
    if (client.hostSeat() == match.seat())
        return tr("You are the host now, and the match goes on.");
    return tr("%1 is the host now, and the match goes on.")
        .arg(QString::fromStdString(match.replay().setup.seats[client.hostSeat()].name));
}

QString HandoverWording::interruption(const MatchClient &client)
{
    const Closure closure = *client.interruption();
    const bool isAbsence = closure.fault == Fault::Closed || isAccident(closure);
    if (client.contacts().empty() || !isAbsence)
        return describe(closure);
    return client.hostSeat() == client.match()->seat()
               ? tr("You lost touch with the others, who may have played on without you.")
               : tr("You lost the host, and reached too few of the others to play on.");
}

} // namespace sudoduel
