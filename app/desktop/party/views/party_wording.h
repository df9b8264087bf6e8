#pragma once

#include "app/desktop/party/views/party_view.h"

#include <QCoreApplication>

namespace sudoduel {

/// A tournament in the user's language.
class PartyWording
{
    Q_DECLARE_TR_FUNCTIONS(PartyWording)

public:
    static QString name(TournamentKind kind);
    static QString summary(TournamentKind kind);
    /// "Heron's knockout".
    static QString title(const QString &organiser, TournamentKind kind);
    static QString title(const PartyView &view);
    /// Under the title of an invitation.
    static QString invitation(const TournamentNotice &notice);

    /// Of a knockout that has `rounds`.
    static QString round(int round, int rounds);
    /// How far it has come, in a few words. That of a running arena leads up to its clock.
    static QString stage(const PartyView &view);
    /// Empty unless an arena's clock is running or paused.
    static QString clock(const PartyView &view);
    /// What happens next for the player at this computer.
    static QString nextStep(const PartyView &view);
    /// One thing that a room would like to know; may be empty.
    static QString news(const PartyView &view);

    /// Beside a name: where they are, unless they are simply there.
    static QString absence(Whereabouts whereabouts);
    static QString meeting(const PartyView &view, const Fixture &fixture);
    static QString result(const PartyView &view, const Fixture &fixture);

private:
    static QString ending(const PartyView &view);
    static QString nextMatch(const PartyView &view);
};

} // namespace sudoduel
